format: 1
title: Frenzy
ruleset: v5
rules: [V5-84]
settings: { initiative: rating }
cast:
  a:
    {
      hunger: 3,
      health: { superficial: 5 },
      willpower: { superficial: 2 },
      traits: { awareness: 1, humanity: 5, strength: 4 },
    }
  b: {}
steps:
  - { do: startCombat }
  - {
      do: frenzy,
      by: a,
      options: { difficulty: 2 },
      dice: { a.frenzy: [10, 10, 2] },
      expect: { asked: { a.frenzy.reroll: false }, cast: { a: { acted: false } } },
    }
  - {
      do: frenzy,
      by: a,
      options: { difficulty: 2 },
      dice: { a.frenzy: [6, 7, 2] },
      expect: { cast: { a: { acted: true, conditions: { frenzy: false } } } },
    }
  - { do: frenzy, by: a, options: { difficulty: 2 }, dice: { a.frenzy: [6, 7, 2] } }
  - { do: endTurn, by: a }
  - { do: endTurn, by: b, expect: { combat: { round: 2, acting: [b] } } }
  - { do: frenzy, by: a, dice: { a.frenzy: [6, 7, 2] }, expect: { cast: { a: { conditions: { frenzy: true } } } } }
  - {
      do: test,
      by: a,
      options: { attribute: strength },
      dice: { a.test: [2], a.hunger: [2, 2, 2] },
      expect: { tests: { a.test: [{ pool: 4 }] } },
    }
  - { do: decree, by: a, options: { decree: endFrenzy } }
  - {
      do: test,
      by: a,
      options: { attribute: strength },
      dice: { a.hunger: [2, 2] },
      expect: { tests: { a.test: [{ pool: 2 }] } },
    }
