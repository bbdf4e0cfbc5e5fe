format: 1
title: A thrown weapon is picked up where it fell
rules: [SW-30, SW-88]
ruleset: savage
units: in
cell: 1
cast:
  hero: { side: a, traits: { athletics: 6 }, gear: [Spear] }
  foe: { side: b, at: [4, 0] }
steps:
  - {
      do: shoot,
      by: hero,
      target: foe,
      with: Spear,
      dice: { hero.attack: [2] },
      expect: { cast: { hero: { hands: { Spear: dropped } } } },
    }
  - { do: pickUp, by: hero, with: Spear, expect: { refused: true } }
  - { do: move, by: hero, to: [3, 0] }
  - { do: pickUp, by: hero, with: Spear, expect: { cast: { hero: { hands: { Spear: main } } } } }
