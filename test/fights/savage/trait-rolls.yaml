format: 1
title: Aces, the Wild Die, raises and critical failures
rules: [SW-49, SW-70, SW-71, SW-72, SW-73, SW-74, SW-75, SW-76, SW-77, SW-111, SW-E01, SW-E02, SW-E03]
ruleset: savage
units: in
cell: 1
cast:
  hero: { wildCard: true, traits: { strength: 12, athletics: 6, plus: { strength: 2 } }, gear: [Claws] }
  extra: {}
  tired: { fatigue: 2 }
steps:
  - {
      do: test,
      by: hero,
      options: { die: 8, wild: true, modifier: -2, target: 4 },
      dice: { hero.test: [8, 3], hero.wild: [4] },
      expect: { tests: { hero.test: [{ total: 9, success: true, raises: 1, criticalFailure: false }] } },
    }
  - {
      note: "1 - 3/8 * 3/6",
      do: test,
      by: extra,
      options: { die: 8, wild: true },
      dice: { extra.test: [2], extra.wild: [4] },
      expect: { tests: { extra.test: [{ total: 4, success: true, raises: 0, odds: 0.8125 }] } },
    }
  - {
      note: "Only two ones fail: 1 - 1/60",
      do: test,
      by: hero,
      options: { die: 10, modifier: 4 },
      dice: { hero.test: [1], hero.wild: [1] },
      expect:
        {
          tests: { hero.test: [{ total: 5, success: false, criticalFailure: true, odds: 0.9833333 }] },
          asked: { hero.test.reroll: false },
        },
    }
  - {
      do: test,
      by: extra,
      options: { die: 6 },
      dice: { extra.test: [1, 3] },
      expect: { tests: { extra.test: [{ success: false, criticalFailure: false, odds: 0.5 }] } },
    }
  - {
      do: test,
      by: extra,
      options: { die: 6 },
      dice: { extra.test: [1, 1] },
      expect: { tests: { extra.test: [{ criticalFailure: true }] } },
    }
  - {
      do: test,
      by: hero,
      options: { trait: notice },
      dice: { hero.test: [4, 1], hero.wild: [6, 2] },
      expect: { tests: { hero.test: [{ die: 4, total: 6, success: true, raises: 0 }] } },
    }
  - {
      do: test,
      by: hero,
      options: { trait: strength },
      dice: { hero.test: [10], hero.wild: [2] },
      expect: { tests: { hero.test: [{ die: 12, total: 12, raises: 2 }] } },
    }
  - {
      do: test,
      by: hero,
      options: { trait: athletics, climbing: rough },
      dice: { hero.test: [2], hero.wild: [1] },
      expect: { tests: { hero.test: [{ total: 4 }] } },
    }
  - {
      do: test,
      by: hero,
      options: { trait: athletics, climbing: slick },
      dice: { hero.test: [2], hero.wild: [1] },
      expect: { tests: { hero.test: [{ total: 2 }] } },
    }
  - {
      do: test,
      by: tired,
      options: { trait: vigor },
      dice: { tired.test: [5] },
      expect: { tests: { tired.test: [{ total: 3 }] } },
    }
  - {
      do: afflict,
      target: tired,
      options: { affliction: fatigue },
      expect: { cast: { tired: { conditions: { incapacitated: true } } } },
    }
