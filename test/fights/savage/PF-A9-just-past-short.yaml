format: 1
title: A grenade just past Short range is at Medium
rules: [SW-91, SW-100]
ruleset: savage
units: in
cell: 1
cast:
  hero: { side: a, traits: { athletics: 8 }, gear: [Grenade] }
steps:
  - {
      do: blast,
      by: hero,
      with: Grenade,
      area: { shape: circle, x: 4.9, y: 0, size: 2 },
      dice: { hero.attack: [7] },
      expect: { tests: { hero.attack: [{ modifier: -2 }] } },
    }
