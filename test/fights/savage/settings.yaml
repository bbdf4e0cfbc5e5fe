format: 1
title: Every setting away from its default
rules: [SW-97, SW-R01, SW-R03, SW-R05, SW-R11, SW-R16, SW-R17, SW-E08, SW-E12, SW-E20]
ruleset: savage
units: in
cell: 1
settings:
  {
    aimFlatBonus: true,
    bystanders: false,
    ammoUse: table,
    objectAttackAces: true,
    crush: damageOnly,
    entangled: vulnerable,
  }
cast:
  hero: { wildCard: true, traits: { shooting: 8 }, gear: [Submachine Gun, Carbine] }
  foe: { at: [8, 0] }
  netted: { at: [8, 1], conditions: [entangled] }
  bear: { at: [20, 20], traits: { strength: 10, fighting: 6 } }
  prey: { at: [21, 20], traits: { vigor: 10 }, conditions: [bound], heldBy: bear }
steps:
  - {
      do: aim,
      by: hero,
      with: Carbine,
      target: foe,
      expect: { cast: { netted: { conditions: { vulnerable: true, distracted: false } } } },
    }
  - {
      do: shoot,
      by: hero,
      with: Carbine,
      target: foe,
      dice: { hero.attack: [2], hero.wild: [1], hero.damage: [1, 1] },
      expect: { tests: { hero.attack: [{ modifier: 2 }] }, cast: { hero: { loaded: { Carbine: 19 } } } },
    }
  - {
      do: shoot,
      by: hero,
      with: Submachine Gun,
      target: foe,
      options: { shots: 3 },
      dice: { hero.attack: [1, 2, 5], hero.wild: [3] },
      expect: { cast: { hero: { loaded: { Submachine Gun: 20 } } } },
    }
  - {
      do: suppress,
      by: hero,
      with: Carbine,
      target: foe,
      dice: { hero.attack: [2], hero.wild: [3] },
      expect: { cast: { hero: { loaded: { Carbine: 4 } } } },
    }
  - { do: suppress, by: hero, with: Carbine, target: foe, expect: { refused: true } }
  - {
      do: smash,
      by: bear,
      dice: { bear.attack: [6, 2], bear.damage: [10] },
      expect: { tests: { bear.attack: [{ total: 8, raises: 0 }], bear.damage: [{ total: 10 }] } },
    }
  - {
      do: crush,
      by: bear,
      target: prey,
      dice: { bear.damage: [7] },
      expect: { cast: { prey: { wounds: 0, conditions: { shaken: true } } } },
    }
