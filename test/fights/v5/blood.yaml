format: 1
title: Rousing, surging and mending
ruleset: v5
rules: [V5-62, V5-63, V5-64, V5-E07, V5-E24]
cast:
  a: { hunger: 2 }
  b: { hunger: 4, health: { superficial: 3 }, traits: { bloodPotency: 2 } }
  elder:
    {
      hunger: 0,
      surgeDefence: true,
      health: { superficial: 5, aggravated: 1 },
      traits: { bloodPotency: 5, stamina: 5 },
    }
  m: { traits: { nature: mortal } }
steps:
  - {
      do: test,
      by: a,
      options: { attribute: strength, pool: 3, surge: true },
      dice: { a.rouse: [4], a.test: [6, 7, 2, 9, 3], a.hunger: [8, 4] },
      expect: { tests: { a.test: [{ pool: 7, hunger: 2, successes: 4 }] }, cast: { a: { hunger: 3 } } },
    }
  - { do: rouse, by: a, dice: { a.rouse: [6] }, expect: { cast: { a: { hunger: 3 } } } }
  - { do: mend, by: b, dice: { b.rouse: [5] }, expect: { cast: { b: { hunger: 5, health: { superficial: 1 } } } } }
  - { do: mend, by: b, expect: { refused: true } }
  - { do: test, by: b, options: { attribute: strength, surge: true }, expect: { refused: true } }
  - { do: rouse, by: b, expect: { refused: true } }
  - { do: rouse, by: m, expect: { refused: true } }
  - {
      do: rouse,
      by: b,
      options: { forced: true },
      dice: { b.frenzy: [6, 6, 6, 2, 2, 2] },
      expect: { cast: { b: { hunger: 5, conditions: { frenzy: true } } } },
    }
  - {
      do: attack,
      by: m,
      target: elder,
      dice: { m.attack: [2, 2], elder.rouse: [1], elder.defence: [6, 2, 2, 2, 2, 2] },
      expect: { tests: { elder.defence: [{ pool: 6, hunger: 0 }] }, cast: { elder: { hunger: 1 } } },
    }
  - { do: startCombat }
  - {
      do: mend,
      by: elder,
      dice: { elder.rouse: [9] },
      expect: { cast: { elder: { acted: false, health: { superficial: 2, aggravated: 1 } } } },
    }
  - { do: mend, by: elder, expect: { refused: true } }
