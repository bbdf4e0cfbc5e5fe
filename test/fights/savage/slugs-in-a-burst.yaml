format: 1
title: Slugs stray only on a 1, even in a burst
rules: [SW-07, SW-23]
ruleset: savage
units: in
cell: 1
cast:
  gunman: { side: a, traits: { shooting: 8 }, gear: [{ name: Pump Shotgun, slug: true, rof: 2 }] }
  foe: { side: b, at: [6, 0] }
  passer: { side: neutral, at: [6, 1] }
steps:
  - {
      do: shoot,
      by: gunman,
      target: foe,
      with: Pump Shotgun,
      options: { shots: 2 },
      dice: { gunman.attack: [2, 2] },
      expect: { cast: { passer: { wounds: 0 } } },
    }
  - {
      do: shoot,
      by: gunman,
      target: foe,
      with: Pump Shotgun,
      options: { shots: 2 },
      dice: { gunman.attack: [2, 1], gunman.damage: [5, 4] },
      expect: { cast: { passer: { wounds: 1 } } },
    }
