format: 1
title: Blasts and cones
rules: [SW-99, SW-100, SW-118]
ruleset: savage
units: in
cell: 1
cast:
  hero: { traits: { athletics: 8, shooting: 8 }, gear: [Grenade, Flamethrower] }
  centre: { at: [8, 0] }
  lying: { at: [10, 0], conditions: [prone] }
  north: { at: [8, -5] }
steps:
  - {
      do: blast,
      by: hero,
      with: Grenade,
      area: &spot { shape: circle, x: 8, y: 0, size: 2 },
      dice: { hero.attack: [8, 2], hero.damage: [1, 2, 1, 1, 2, 1], hero.bonus: [1, 1] },
      expect:
        {
          tests: { hero.attack: [{ total: 8 }], hero.damage: [{ total: 5 }, { total: 1 }] },
          cast: { centre: { conditions: { shaken: true } }, hero: { loaded: { Grenade: 1 } } },
        },
    }
  - do: undo
  - {
      note: "Twice 6 inches, cut to half of 8",
      do: blast,
      by: hero,
      with: Grenade,
      area: *spot,
      dice: { hero.attack: [3], hero.drift: [6], hero.direction: [12], hero.damage: [2, 2, 1] },
      expect: { cast: { north: { conditions: { shaken: true } }, centre: { conditions: { shaken: false } } } },
    }
  - {
      do: blast,
      by: hero,
      with: Flamethrower,
      area: { shape: cone, x: 0, y: 0, size: 9, direction: 0 },
      dice: { hero.attack: [4], hero.damage: [2, 2, 1] },
      expect: { cast: { centre: { conditions: { shaken: true } } } },
    }
