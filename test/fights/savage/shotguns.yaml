format: 1
title: Buckshot, both barrels and slugs
rules: [SW-20, SW-21, SW-22, SW-23, SW-102, SW-R08, SW-E10, SW-E11]
ruleset: savage
units: in
cell: 1
cast:
  hero: { wildCard: true, traits: { shooting: 6 }, gear: [Double-Barrelled Shotgun, Pump Shotgun] }
  hunter:
    { wildCard: true, traits: { shooting: 8 }, at: [0, 5], gear: [{ name: Double-Barrelled Shotgun, slug: true }] }
  medium: { wildCard: true, traits: { vigor: 10 }, at: [15, 0] }
  long: { wildCard: true, traits: { vigor: 8 }, at: [-30, 0], gear: [Ballistic Vest] }
  extreme: { at: [0, 100] }
steps:
  - {
      do: shoot,
      by: hero,
      with: Double-Barrelled Shotgun,
      target: medium,
      options: { bothBarrels: true },
      dice: { hero.attack: [4], hero.wild: [2], hero.damage: [5, 3] },
      expect:
        {
          tests: { hero.attack: [{ modifier: 0, total: 4 }], hero.damage: [{ total: 12 }] },
          cast:
            { medium: { wounds: 1, conditions: { shaken: true } }, hero: { loaded: { Double-Barrelled Shotgun: 0 } } },
        },
    }
  - { do: shoot, by: hero, with: Double-Barrelled Shotgun, target: medium, expect: { refused: true } }
  - {
      do: shoot,
      by: hero,
      with: Pump Shotgun,
      target: medium,
      options: { bothBarrels: true },
      expect: { refused: true },
    }
  - {
      do: shoot,
      by: hero,
      with: Pump Shotgun,
      target: long,
      dice: { hero.attack: [6, 1], hero.wild: [2], hero.damage: [1] },
      expect: { tests: { hero.damage: [{ dice: [6] }] } },
    }
  - { do: aim, by: hero, with: Pump Shotgun, target: extreme }
  - { do: shoot, by: hero, with: Pump Shotgun, target: extreme, expect: { refused: true } }
  - {
      do: shoot,
      by: hunter,
      with: Double-Barrelled Shotgun,
      target: long,
      dice: { hunter.attack: [8, 4], hunter.wild: [3], hunter.damage: [7, 2], hunter.bonus: [3] },
      expect:
        {
          tests: { hunter.attack: [{ total: 8, raises: 1 }], hunter.damage: [{ total: 12, dice: [10, 10] }] },
          cast: { long: { wounds: 1, conditions: { shaken: true } } },
        },
    }
  - do: undo
  - { do: aim, by: hunter, with: Double-Barrelled Shotgun, target: extreme }
  - {
      note: "Two raises, one bonus die, which aces",
      do: shoot,
      by: hunter,
      with: Double-Barrelled Shotgun,
      target: extreme,
      options: { bothBarrels: true },
      dice: { hunter.attack: [8, 8, 4], hunter.wild: [3], hunter.damage: [1, 1], hunter.bonus: [6, 1] },
      expect: { tests: { hunter.attack: [{ raises: 2 }], hunter.damage: [{ total: 13 }] } },
    }
