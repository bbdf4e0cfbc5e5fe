format: 1
title: A push stops at the edge of the map
rules: [SW-55]
ruleset: savage
units: in
cell: 1
bounds: [0, 0, 5, 5]
cast:
  hero: { side: a, at: [2.5, 2.5], traits: { strength: 12 } }
  foe: { side: b, at: [3.5, 2.5], traits: { athletics: 6 } }
steps:
  - {
      do: push,
      by: hero,
      target: foe,
      dice: { hero.push: [11], foe.resist: [2], foe.footing: [5] },
      expect: { cast: { foe: { at: [4.5, 2.5] } } },
    }
