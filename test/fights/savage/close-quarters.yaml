format: 1
title: A gun can finish from a few steps off, a grenade fits in melee, and a mob gangs up on a neutral
rules: [SW-37, SW-39, SW-61]
ruleset: savage
units: in
cell: 1
cast:
  gunman: { side: a, traits: { athletics: 8, fighting: 8 }, gear: [Pistol, Grenade] }
  fallen: { side: b, at: [3, 0], conditions: [incapacitated] }
  far: { side: b, at: [0, 11], conditions: [incapacitated] }
  thug: { side: b, at: [-1, 0] }
  passer: { side: neutral, at: [0, -1], traits: { fighting: 12 } }
  mate: { side: a, at: [0, -2] }
steps:
  - { do: finish, by: gunman, target: far, with: Pistol, expect: { refused: true } }
  - {
      do: finish,
      by: gunman,
      target: fallen,
      with: Pistol,
      answers: { gunman.finish: true },
      expect: { cast: { fallen: { conditions: { dead: true } } } },
    }
  - {
      do: strike,
      by: gunman,
      target: passer,
      dice: { gunman.attack: [2] },
      expect: { tests: { gunman.attack: [{ modifier: 1 }] } },
    }
  - {
      do: blast,
      by: gunman,
      with: Grenade,
      area: { shape: circle, x: 0, y: 4, size: 2 },
      dice: { gunman.attack: [5] },
      expect: { cast: { gunman: { conditions: { vulnerable: true } } } },
    }
