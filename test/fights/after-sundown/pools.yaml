format: 1
title: Training, specializations and Edge on an empty pool
rules: [AS-01, AS-02, AS-03]
ruleset: after-sundown
cast:
  ada: { traits: { edge: 2, medicine: 1, combat: 1 }, specializations: { medicine: [Burns], combat: [Guns, Knives] } }
steps:
  - {
      do: test,
      by: ada,
      options: { attribute: agility, skill: stealth },
      dice: { ada.test: [5, 1] },
      expect: { tests: { ada.test: [{ pool: 2, success: true }] } },
    }
  - {
      do: test,
      by: ada,
      options: { attribute: charisma, skill: persuasion },
      dice: { ada.test: [4] },
      expect: { tests: { ada.test: [{ pool: 1, success: false }] } },
    }
  - { do: test, by: ada, options: { attribute: logic, skill: research }, dice: { ada.test: [1] } }
  - { do: test, by: ada, options: { attribute: logic, skill: medicine }, dice: { ada.test: [1, 1] } }
  - {
      do: test,
      by: ada,
      options: { attribute: logic, skill: medicine, specialized: true },
      dice: { ada.test: [1, 1, 1, 1, 1] },
    }
  - {
      do: test,
      by: ada,
      options: { attribute: agility, skill: combat, specialized: true },
      dice: { ada.test: [1, 1, 1, 1, 1] },
    }
  - {
      do: test,
      by: ada,
      options: { pool: -3, threshold: 0 },
      expect: { tests: { ada.test: [{ pool: 0, success: true }] } },
    }
  - {
      do: test,
      by: ada,
      options: { pool: -3, edge: true },
      dice: { ada.test: [1, 5, 6] },
      answers: { ada.test.reroll: true },
      expect: { tests: { ada.test: [{ pool: 2, hits: 2 }] }, cast: { ada: { edgeLeft: 0 } } },
    }
