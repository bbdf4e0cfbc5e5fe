format: 1
title: Reading the dice
rules: [CL-53, CL-54, CL-55, CL-56, CL-57, CL-58, CL-59, CL-E01, CL-E02, CL-E03]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { willpower: 1 } }
steps:
  - do: test
    by: a
    options: { pool: 5, difficulty: 6 }
    dice: { a.test: [8, 6, 5, 1, 10] }
    expect: { tests: { a.test: [{ successes: 2, success: true, botch: false }] } }
  - do: test
    by: a
    options: { pool: 4, difficulty: 6 }
    dice: { a.test: [1, 3, 5, 4] }
    expect: { tests: { a.test: [{ successes: 0, success: false, botch: true }] } }
  - do: test
    by: a
    options: { pool: 4, difficulty: 6 }
    dice: { a.test: [1, 1, 7, 3] }
    expect: { tests: { a.test: [{ successes: 0, success: false, botch: false }] } }
  - do: test
    by: a
    options: { pool: 5, difficulty: 7, specialty: true }
    dice: { a.test: [10, 10, 7, 1, 4] }
    expect: { tests: { a.test: [{ successes: 4 }] } }
  - do: test
    by: a
    options: { pool: 5, difficulty: 7 }
    dice: { a.test: [10, 10, 7, 1, 4] }
    expect: { tests: { a.test: [{ successes: 2 }] } }
  # Two dice succeed as hit and hit (25), or hit and blank either way round (40). They botch in 25 - 16 ways.
  - do: test
    by: a
    options: { pool: 2, difficulty: 6 }
    dice: { a.test: [6, 2] }
    expect: { tests: { a.test: [{ odds: 0.65, botchOdds: 0.09 }] } }
  - do: test
    by: a
    options: { pool: 0, difficulty: 6 }
    expect: { tests: { a.test: [{ successes: 0, success: false, botch: false, odds: 0 }] } }
  - do: test
    by: a
    options: { pool: 2, difficulty: 13 }
    dice: { a.test: [10, 9] }
    expect: { tests: { a.test: [{ difficulty: 10, successes: 1 }] } }
  - do: test
    by: a
    options: { pool: 3, difficulty: 0 }
    dice: { a.test: [2, 2, 1] }
    expect: { tests: { a.test: [{ difficulty: 2, successes: 1 }] } }
  - do: test
    by: a
    options: { pool: 4, difficulty: 6, spendWillpower: true }
    dice: { a.test: [1, 1, 3, 5] }
    expect: { tests: { a.test: [{ successes: 1, botch: false, odds: 1 }] }, cast: { a: { willpowerLeft: 0 } } }
  - { do: test, by: a, options: { spendWillpower: true }, expect: { refused: true } }
