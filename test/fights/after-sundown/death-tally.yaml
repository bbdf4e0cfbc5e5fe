format: 1
title: Wounds to the Dying add up past Willpower, and Edge escapes death
rules: [AS-03, AS-44]
ruleset: after-sundown
cast:
  ada: { traits: { willpower: 3 }, wounds: [10, 10, 0] }
  bo: { traits: { edge: 2 } }
steps:
  - { do: harm, target: ada, options: { damage: 4 }, expect: { cast: { ada: { deathTally: 2 } } } }
  - { do: harm, target: ada, options: { damage: 3 }, expect: { cast: { ada: { conditions: { dead: false } } } } }
  - {
      do: harm,
      target: ada,
      options: { damage: 1, type: normal },
      expect: { cast: { ada: { conditions: { dead: true, dying: false } } } },
    }
  - {
      do: harm,
      target: bo,
      options: { damage: 8 },
      answers: { bo.escapeDeath: true },
      expect: { cast: { bo: { edgeLeft: 1, conditions: { dead: false, dying: false } } } },
    }
  - { do: harm, target: bo, options: { damage: 1 }, expect: { cast: { bo: { dyingIn: 3600 } } } }
  - {
      do: stabilise,
      by: bo,
      expect: { cast: { bo: { edgeLeft: 0, conditions: { dying: false, incapacitated: true } } } },
    }
