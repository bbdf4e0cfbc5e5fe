format: 1
title: Range bands and Extreme range
rules: [SW-08, SW-09, SW-10, SW-11, SW-29, SW-30, SW-91, SW-R06, SW-E07]
ruleset: savage
units: in
cell: 1
cast:
  hero:
    {
      wildCard: true,
      traits: { shooting: 10, athletics: 8 },
      gear: [{ name: Rifle, capacity: 0 }, { name: Spear, hand: stowed }],
    }
  at16: { at: [0, 16] }
  at20: { at: [20, 0] }
  at21: { at: [-21, 0] }
  at80: { at: [0, -80] }
  at200: { at: [200, 0] }
  at320: { at: [0, 320], cover: light }
  at321: { at: [-321, 0] }
  offMap: { at: null }
steps:
  - {
      do: shoot,
      by: hero,
      with: Rifle,
      target: at20,
      dice: &miss { hero.attack: [3], hero.wild: [2] },
      expect: { tests: { hero.attack: [{ modifier: 0, target: 4 }] } },
    }
  - {
      do: shoot,
      by: hero,
      with: Rifle,
      target: at21,
      dice: *miss,
      expect: { tests: { hero.attack: [{ modifier: -2 }] } },
    }
  - {
      do: shoot,
      by: hero,
      with: Rifle,
      target: at80,
      dice: *miss,
      expect: { tests: { hero.attack: [{ modifier: -4 }] } },
    }
  - { do: shoot, by: hero, with: Rifle, target: at200, expect: { refused: true } }
  - { do: aim, by: hero, with: Rifle, target: at200 }
  - {
      do: shoot,
      by: hero,
      with: Rifle,
      target: at200,
      dice: { hero.attack: [10, 3], hero.wild: [2], hero.damage: [1, 1] },
      expect: { tests: { hero.attack: [{ total: 5, success: true }] } },
    }
  - { do: aim, by: hero, with: Rifle, target: at320 }
  - {
      do: shoot,
      by: hero,
      with: Rifle,
      target: at320,
      dice: *miss,
      expect: { tests: { hero.attack: [{ modifier: -10 }] } },
    }
  - { do: aim, by: hero, with: Rifle, target: at321 }
  - { do: shoot, by: hero, with: Rifle, target: at321, expect: { refused: true } }
  - { do: shoot, by: hero, with: Rifle, target: offMap, expect: { refused: true } }
  - {
      do: shoot,
      by: hero,
      with: Rifle,
      target: offMap,
      options: { range: medium },
      dice: *miss,
      expect: { tests: { hero.attack: [{ modifier: -2 }] } },
    }
  - { do: aim, by: hero, with: Spear, target: at20 }
  - { do: shoot, by: hero, with: Spear, target: at20, expect: { refused: true } }
  - {
      do: shoot,
      by: hero,
      with: Spear,
      target: at16,
      dice: { hero.attack: [8, 1], hero.wild: [2], hero.damage: [1, 2] },
      expect:
        {
          tests: { hero.attack: [{ die: 8, total: 5 }], hero.damage: [{ dice: [6, 6] }] },
          cast: { hero: { hands: { Spear: dropped, Rifle: stowed } } },
        },
    }
  - { do: shoot, by: hero, with: Spear, target: at16, expect: { refused: true } }
