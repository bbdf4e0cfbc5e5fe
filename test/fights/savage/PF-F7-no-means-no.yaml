format: 1
title: No to casualties or to a free attack hurts nobody, and a named item is the one attacked
rules: [SW-28, SW-33, SW-38]
ruleset: savage
units: in
cell: 1
cast:
  gunman: { side: a, traits: { shooting: 12 }, gear: [Pistol] }
  one: { side: b, at: [5, 0], gear: [Club, { name: Knife, hand: stowed }] }
  two: { side: b, at: [6, 0] }
  brawler: { side: a, at: [5, 1] }
steps:
  - {
      do: suppress,
      by: gunman,
      with: Pistol,
      targets: [one, two],
      dice: { gunman.attack: [11] },
      answers: { gunman.casualties: false },
      expect: { cast: { one: { wounds: 0, conditions: { distracted: true, shaken: false } } } },
    }
  - {
      do: freeAttack,
      by: brawler,
      target: one,
      answers: { brawler.freeAttack: false },
      expect: { cast: { one: { wounds: 0 } } },
    }
  - { do: smash, by: brawler, target: one, options: { held: Knife }, expect: { refused: true } }
