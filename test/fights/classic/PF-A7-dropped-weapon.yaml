format: 1
title: "A dropped weapon stays where it fell"
rules: [CL-21]
ruleset: classic
units: yd
seed: 1
cast:
  a: { traits: { firearms: 1 }, gear: [Service pistol] }
  b: { at: [8, 0], traits: { firearms: 1 }, gear: [Service pistol] }
steps:
  - {
      do: attack,
      by: a,
      target: b,
      with: Service pistol,
      options: { location: hand },
      dice: { a.attack: [8, 2, 2], a.damage: [6, 2, 2, 2] },
      expect: { cast: { b: { gear: [] } } },
    }
  - { do: move, by: b, to: [16, 0] }
  - { do: pickUp, by: b, with: Service pistol, expect: { refused: true } }
  - { do: move, by: b, to: [10, 0] }
  - { do: pickUp, by: b, with: Service pistol, expect: { cast: { b: { gear: [Service pistol] } } } }
