format: 1
title: Stray shots
rules: [SW-03, SW-04, SW-05, SW-06, SW-07, SW-23, SW-R03, SW-R04, SW-E09]
ruleset: savage
units: in
cell: 1
cast:
  hero:
    {
      side: party,
      wildCard: true,
      traits: { shooting: 8 },
      gear: [Pistol, Pump Shotgun, { name: Double-Barrelled Shotgun, slug: true }],
    }
  foe: { at: [8, 0] }
  friend: { side: party, at: [8, 1] }
  between: { side: neutral, at: [4, 0] }
  clear: { side: neutral, at: [4, 3] }
  alone: { at: [0, -8] }
steps:
  - {
      do: shoot,
      by: hero,
      with: Pistol,
      target: foe,
      dice: { hero.attack: [1], hero.wild: [5], hero.damage: [1, 1] },
      expect: { tests: { hero.attack: [{ modifier: 0, success: true }], hero.damage: [{ total: 2 }] } },
    }
  - {
      do: shoot,
      by: hero,
      with: Pistol,
      target: foe,
      dice: { hero.attack: [1], hero.wild: [3], hero.stray: [1], hero.damage: [2, 3] },
      expect: { cast: { friend: { conditions: { shaken: true } }, foe: { conditions: { shaken: false } } } },
    }
  - {
      do: shoot,
      by: hero,
      with: Pistol,
      target: foe,
      dice: { hero.attack: [2], hero.wild: [1] },
      expect: { tests: { hero.attack: [{ success: false }] } },
    }
  - {
      do: shoot,
      by: hero,
      with: Pump Shotgun,
      target: foe,
      dice: { hero.attack: [1], hero.wild: [5], hero.stray: [2], hero.damage: [1, 1, 1, 2, 2, 1] },
      expect: { tests: { hero.attack: [{ total: 7 }] }, cast: { between: { conditions: { shaken: true } } } },
    }
  - {
      do: shoot,
      by: hero,
      with: Pump Shotgun,
      target: foe,
      dice: { hero.attack: [2], hero.wild: [1], hero.damage: [1, 1, 1] },
      expect: { tests: { hero.attack: [{ total: 4 }], hero.damage: [{ total: 3 }] } },
    }
  - {
      do: shoot,
      by: hero,
      with: Pump Shotgun,
      target: foe,
      options: { cover: light },
      dice: { hero.attack: [2], hero.wild: [1], hero.stray: [1], hero.damage: [1, 1, 1] },
      expect: { tests: { hero.attack: [{ success: false }], hero.damage: [{ total: 3 }] } },
    }
  - {
      note: "A slug keeps to its line on a 2",
      do: shoot,
      by: hero,
      with: Double-Barrelled Shotgun,
      target: foe,
      dice: { hero.attack: [2], hero.wild: [1] },
    }
  - {
      note: "Nobody to hit",
      do: shoot,
      by: hero,
      with: Pistol,
      target: alone,
      dice: { hero.attack: [1], hero.wild: [3] },
    }
