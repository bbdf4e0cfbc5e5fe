format: 1
title: A Willpower reroll
ruleset: v5
rules: [V5-61, V5-E06]
cast: { a: { hunger: 2 }, worn: { willpower: { superficial: 4 } }, spent: { willpower: { aggravated: 4 } } }
steps:
  - {
      do: test,
      by: a,
      options: { pool: 6, difficulty: 4 },
      dice: { a.test: [2, 3, 5, 8], a.hunger: [1, 10] },
      expect: { tests: { a.test: [{ successes: 2, bestial: true }] }, cast: { a: { willpower: { superficial: 0 } } } },
    }
  - {
      do: test,
      by: a,
      options: { pool: 6, difficulty: 4 },
      dice: { a.test: [2, 3, 5, 8], a.hunger: [1, 10], a.reroll: [10, 6, 4] },
      answers: { a.test.reroll: [1, 2, 3] },
      expect: { tests: { a.test: [{ successes: 6, messy: true }] }, cast: { a: { willpower: { superficial: 1 } } } },
    }
  - {
      do: test,
      by: worn,
      options: { pool: 1 },
      dice: { worn.test: [7], worn.reroll: [2] },
      answers: { worn.test.reroll: [1] },
      expect:
        { tests: { worn.test: [{ successes: 0 }] }, cast: { worn: { willpower: { superficial: 3, aggravated: 1 } } } },
    }
  - {
      do: test,
      by: spent,
      options: { pool: 1 },
      dice: { spent.test: [2] },
      expect: { asked: { spent.test.reroll: false } },
    }
