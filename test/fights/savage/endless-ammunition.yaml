format: 1
title: Ammunition left uncounted
rules: [SW-R05]
ruleset: savage
units: in
cell: 1
settings: { ammoUse: "off" }
cast:
  hero: { traits: { shooting: 8 }, gear: [{ name: Pistol, loaded: 0 }] }
  foe: { at: [8, 0] }
steps:
  - {
      do: shoot,
      by: hero,
      with: Pistol,
      target: foe,
      dice: { hero.attack: [3] },
      expect: { cast: { hero: { loaded: { Pistol: 0 } } } },
    }
