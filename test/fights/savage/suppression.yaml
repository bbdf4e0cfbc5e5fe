format: 1
title: Suppressive fire
rules: [SW-24, SW-25, SW-26, SW-27, SW-28, SW-99, SW-R09, SW-E12]
ruleset: savage
units: in
cell: 1
cast:
  hero: { wildCard: true, traits: { shooting: 8 }, gear: [Carbine, Rifle, Revolver, { name: Pistol, braced: true }] }
  c: { at: [12, 0] }
  b: { at: [10, 1] }
  a: { at: [8, 0] }
  d: { at: [10, -1], cover: medium }
  e: { at: [11, -1], cover: nearTotal }
  outside: { at: [13, 0] }
steps:
  - {
      do: suppress,
      by: hero,
      with: Rifle,
      area: &blast { shape: circle, x: 10, y: 0, size: 2 },
      expect: { refused: true },
    }
  - {
      do: suppress,
      by: hero,
      with: Carbine,
      area: *blast,
      dice: &dice { hero.attack: [8, 4], hero.wild: [3], hero.damage: [2, 3, 2, 3] },
      expect:
        {
          tests: { hero.attack: [{ total: 10 }] },
          cast:
            {
              hero: { loaded: { Carbine: 14 } },
              a: &hit { conditions: { distracted: true, shaken: true } },
              b: *hit,
              c: &pinned { conditions: { distracted: true, shaken: false } },
              d: *pinned,
              e: &calm { conditions: { distracted: false } },
              outside: *calm,
            },
        },
    }
  - do: undo
  - {
      do: suppress,
      by: hero,
      with: Carbine,
      area: *blast,
      dice: *dice,
      answers: { hero.casualties: [b, c] },
      expect: { cast: { a: *pinned, c: *hit } },
    }
  - {
      note: "Recoil at RoF 1, and no stray",
      do: suppress,
      by: hero,
      with: Revolver,
      area: *blast,
      dice: &low { hero.attack: [1], hero.wild: [2] },
      expect: { tests: { hero.attack: [{ modifier: -2 }] }, cast: { hero: { loaded: { Revolver: 3 } } } },
    }
  - {
      note: "Range is to the centre, though A is at Short",
      do: suppress,
      by: hero,
      with: Pistol,
      area: { shape: circle, x: 10.4, y: 0, size: 2 },
      dice: *low,
      expect: { tests: { hero.attack: [{ modifier: -2 }] } },
    }
  - {
      do: suppress,
      by: hero,
      with: Pistol,
      area: *blast,
      dice: *low,
      expect: { tests: { hero.attack: [{ modifier: 0 }] } },
    }
