format: 1
title: Pools, Hunger dice and trackers
ruleset: v5
rules: [V5-52, V5-53, V5-54, V5-57, V5-18, V5-E05]
cast:
  a: { hunger: 4, traits: { strength: 3, brawl: 3, stamina: 4, composure: 3, resolve: 2, humanity: 3 } }
  m: { hunger: 4, traits: { nature: mortal } }
steps:
  - {
      do: test,
      by: a,
      options: { attribute: strength, skill: brawl },
      dice: { a.test: [2, 2], a.hunger: [2, 2, 2, 2] },
      expect:
        { tests: { a.test: [{ pool: 6, hunger: 4 }] }, cast: { a: { health: { boxes: 7 }, willpower: { boxes: 5 } } } },
    }
  - {
      do: test,
      by: a,
      options: { attribute: strength },
      dice: { a.hunger: [2, 2, 2] },
      expect: { tests: { a.test: [{ pool: 3, hunger: 3 }] }, asked: { a.test.reroll: false } },
    }
  - {
      do: test,
      by: a,
      options: { pool: 2, rummage: true, late: true },
      dice: { a.hunger: [2] },
      expect: { tests: { a.test: [{ pool: 1, hunger: 1 }] } },
    }
  - {
      do: test,
      by: m,
      options: { attribute: wits, specialty: true },
      dice: { m.test: [2, 2, 2] },
      expect: { tests: { m.test: [{ pool: 3, hunger: 0 }] } },
    }
  - {
      do: test,
      by: m,
      options: { pool: 5, late: true },
      dice: { m.test: [2, 2, 2] },
      expect: { tests: { m.test: [{ pool: 3 }] } },
    }
  - {
      do: test,
      by: a,
      options: { tracker: willpower },
      dice: { a.test: [2, 2, 2, 2, 2] },
      expect: { tests: { a.test: [{ pool: 5, hunger: 0 }] }, asked: { a.test.reroll: false } },
    }
  - {
      do: test,
      by: a,
      options: { tracker: humanity },
      dice: { a.test: [2, 2, 2] },
      expect: { tests: { a.test: [{ pool: 3, hunger: 0 }] } },
    }
