format: 1
title: Bursts
rules: [SW-07, SW-12, SW-13, SW-14, SW-15, SW-76, SW-R03, SW-R05, SW-E02, SW-E08]
ruleset: savage
units: in
cell: 1
cast:
  hero: { wildCard: true, traits: { shooting: 8 }, gear: [Submachine Gun] }
  steady: { at: [0, -5], traits: { shooting: 8, ignoresRecoil: true }, gear: [Submachine Gun] }
  foe: { at: [8, 0] }
  passer: { at: [8, 1], side: neutral }
  hider: { at: [0, 8], cover: light }
steps:
  - { do: shoot, by: hero, with: Submachine Gun, target: foe, options: { shots: 4 }, expect: { refused: true } }
  - {
      do: shoot,
      by: hero,
      with: Submachine Gun,
      target: foe,
      options: { shots: 3 },
      dice: { hero.attack: [7, 2, 5], hero.wild: [6, 4], hero.damage: [1, 1, 1, 1, 2, 2], hero.bonus: [1] },
      expect:
        {
          tests:
            {
              hero.shot:
                [{ total: 5, success: true, raises: 0 }, { total: 8, raises: 1 }, { total: 3, success: false }],
              hero.damage: [{ total: 2 }, { total: 3 }, { total: 4 }],
            },
          cast: { hero: { loaded: { Submachine Gun: 27 } } },
          asked: { hero.assign: false },
        },
    }
  - {
      note: "Two ones of four; recoil has not built up",
      do: shoot,
      by: hero,
      with: Submachine Gun,
      target: hider,
      options: { shots: 3 },
      dice: { hero.attack: [1, 7, 5], hero.wild: [1] },
      expect: { tests: { hero.attack: [{ criticalFailure: false, modifier: -4 }] } },
    }
  - {
      do: shoot,
      by: hero,
      with: Submachine Gun,
      target: hider,
      options: { shots: 3 },
      dice: { hero.attack: [1, 8, 1, 7], hero.wild: [1] },
      expect:
        {
          tests:
            {
              hero.attack: [{ criticalFailure: true }],
              hero.shot: [{ success: false }, { success: false }, { success: false }],
            },
        },
    }
  - {
      note: "The proposal gives the 9 to the harder shot",
      do: shoot,
      by: hero,
      with: Submachine Gun,
      targets: [foe, hider],
      dice: { hero.attack: [8, 6, 1], hero.wild: [3], hero.damage: [1, 1, 1, 1] },
      expect:
        {
          asked: { hero.assign: true, hero.shots: false },
          tests: { hero.shot: [{ at: foe, total: 4, success: true }, { at: hider, total: 5, success: true }] },
        },
    }
  - {
      do: shoot,
      by: hero,
      with: Submachine Gun,
      targets: [foe, hider],
      options: { shots: 3 },
      answers: { hero.shots: [1, 2], hero.assign: [2, 4, 1] },
      dice: { hero.attack: [3, 7, 4], hero.wild: [5], hero.damage: [1, 1] },
      expect: { tests: { hero.shot: [{ at: foe, total: 5 }, { at: hider, total: 1 }, { at: hider, total: -1 }] } },
    }
  - {
      do: shoot,
      by: hero,
      with: Submachine Gun,
      target: foe,
      dice: { hero.attack: [2], hero.wild: [3] },
      expect: { tests: { hero.attack: [{ modifier: 0 }] } },
    }
  - {
      do: shoot,
      by: steady,
      with: Submachine Gun,
      target: foe,
      options: { shots: 2 },
      dice: { steady.attack: [3, 3] },
      expect: { tests: { steady.attack: [{ modifier: 0 }] } },
    }
