format: 1
title: The bare test, on an empty cast entry
rules: [SW-73, SW-74, SW-76]
ruleset: savage
cast: { a: {} }
steps:
  # Both dice fall short of 6 in 25 throws of 48.
  - do: test
    by: a
    options: { die: 8, wild: true, modifier: -2, target: 4 }
    dice: { a.test: [8, 3], a.wild: [6, 6, 2] }
    expect: { tests: { a.test: [{ total: 12, success: true, raises: 2, criticalFailure: false, odds: 0.47916667 }] } }
  # Only a 1, and a 1 on the check die, can fail.
  - do: test
    by: a
    options: { die: 6, wild: false, modifier: 3 }
    dice: { a.test: [1, 1] }
    expect: { tests: { a.test: [{ total: 4, success: false, raises: 0, criticalFailure: true, odds: 0.97222222 }] } }
  - do: test
    by: a
    options: { die: 4, modifier: 3 }
    dice: { a.test: [1, 2] }
    expect: { tests: { a.test: [{ total: 4, success: true, criticalFailure: false, odds: 0.95833333 }] } }
