format: 1
title: Ganging up
rules: [SW-39, SW-40, SW-R14, SW-E14]
ruleset: savage
units: in
cell: 1
cast:
  foe: { side: foes, traits: { fighting: 8 } }
  ally: { side: foes, at: [1, 1] }
  me: { side: mob, traits: { fighting: 6 }, at: [1, 0] }
  one: { side: mob, at: [1, -1] }
  two: { side: mob, at: [0, -1], conditions: [shaken] }
  three: { side: mob, at: [-1, -1] }
  four: { side: mob, at: [-1, 0] }
  five: { side: mob, at: [-1, 1] }
  six: { side: mob, at: [0, 1], conditions: [stunned] }
steps:
  - {
      do: strike,
      by: me,
      target: foe,
      dice: &roll { me.attack: [2], me.damage: [1] },
      expect: &four { tests: { me.attack: [{ modifier: 4 }] } },
    }
  - { do: move, by: ally, to: [9, 9] }
  - { do: strike, by: me, target: foe, dice: *roll, expect: *four }
  - { do: move, by: ally, to: [1, 1] }
  - { do: move, by: three, to: [20, 0] }
  - { do: move, by: four, to: [22, 0] }
  - { do: move, by: five, to: [24, 0] }
  - {
      do: strike,
      by: me,
      target: foe,
      dice: { me.attack: [5], me.damage: [1] },
      expect: { tests: { me.attack: [{ modifier: 1, total: 6, target: 6, success: true }] } },
    }
