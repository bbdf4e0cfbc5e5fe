format: 1
title: A shot at a held thing is a shot like any other
rules: [SW-01, SW-04, SW-22, SW-33, SW-36]
ruleset: savage
units: in
cell: 1
cast:
  gunman: { side: a, traits: { shooting: 8 }, gear: [Pistol, { name: Double-Barrelled Shotgun, hand: stowed }] }
  foe: { side: b, at: [15, 0], traits: { fighting: 8 }, gear: [Sword], conditions: [defending] }
  passer: { side: neutral, at: [15, 1] }
  fallen: { side: b, at: [0, 5], traits: { fighting: 8 }, gear: [Sword], conditions: [unconscious] }
steps:
  - { do: aim, by: gunman, target: foe, with: Pistol }
  - {
      do: smash,
      by: gunman,
      target: foe,
      with: Pistol,
      dice: { gunman.attack: [3] },
      expect: { tests: { gunman.attack: [{ modifier: 0, target: 6 }] } },
    }
  - {
      do: smash,
      by: gunman,
      target: foe,
      with: Pistol,
      dice: { gunman.attack: [1, 3], gunman.damage: [5, 4] },
      expect: { cast: { passer: { wounds: 1 } } },
    }
  - {
      note: "It lies still",
      do: smash,
      by: gunman,
      target: fallen,
      with: Double-Barrelled Shotgun,
      options: { bothBarrels: true },
      dice: { gunman.attack: [3], gunman.damage: [2, 2, 2] },
      expect:
        {
          tests: { gunman.attack: [{ target: 2 }], gunman.damage: [{ total: 10 }] },
          cast: { fallen: { hands: { Sword: broken } }, gunman: { loaded: { Double-Barrelled Shotgun: 0 } } },
        },
    }
