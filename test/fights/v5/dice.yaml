format: 1
title: Successes, criticals and the Beast
ruleset: v5
rules: [V5-55, V5-56, V5-58, V5-59, V5-60, V5-E01, V5-E02, V5-E03, V5-E04]
cast: { a: {} }
steps:
  - {
      do: test,
      by: a,
      options: { pool: 5, difficulty: 3 },
      dice: { a.test: [6, 7, 3, 10, 5] },
      expect: { tests: { a.test: [{ successes: 3, success: true, margin: 0, critical: false }] } },
    }
  - {
      do: test,
      by: a,
      options: { pool: 5, difficulty: 4 },
      dice: { a.test: [10, 10, 10, 6, 2] },
      expect: { tests: { a.test: [{ successes: 6, critical: true, messy: false, margin: 2 }] } },
    }
  - {
      do: test,
      by: a,
      options: { pool: 5, hunger: 2, difficulty: 4 },
      dice: { a.test: [10, 7, 2], a.hunger: [10, 1] },
      expect: { tests: { a.test: [{ successes: 5, success: true, critical: true, messy: true, bestial: false }] } },
    }
  - {
      do: test,
      by: a,
      options: { pool: 5, hunger: 2, difficulty: 6 },
      dice: { a.test: [10, 7, 2], a.hunger: [10, 1] },
      expect: { tests: { a.test: [{ successes: 5, success: false, critical: false, messy: false, bestial: true }] } },
    }
  - {
      do: test,
      by: a,
      options: { pool: 5, hunger: 2, difficulty: 2 },
      dice: { a.test: [6, 3, 4], a.hunger: [1, 5] },
      expect: { tests: { a.test: [{ success: false, bestial: true }] } },
    }
  - {
      do: test,
      by: a,
      options: { pool: 5, hunger: 2, difficulty: 1 },
      dice: { a.test: [6, 3, 4], a.hunger: [1, 5] },
      expect: { tests: { a.test: [{ success: true, bestial: false, odds: 0.96875 }] } },
    }
  - {
      do: test,
      by: a,
      options: { pool: 3, hunger: 1 },
      dice: { a.test: [1, 2], a.hunger: [5] },
      expect: { tests: { a.test: [{ totalFailure: true, bestial: false, odds: 0.875 }] } },
    }
  - {
      do: test,
      by: a,
      options: { pool: 1, hunger: 1 },
      dice: { a.hunger: [1] },
      expect: { tests: { a.test: [{ totalFailure: false, bestial: true }] } },
    }
  - do: test
    by: a
    options: { pool: -2, hunger: 4 }
    dice: { a.hunger: [6] }
    expect: { tests: { a.test: [{ pool: 1, hunger: 1, success: true, odds: 0.5 }] } }
