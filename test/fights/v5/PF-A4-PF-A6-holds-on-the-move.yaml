format: 1
title: "A hold ends wherever the route leaves reach, and those who are out do not walk"
rules: [V5-35, V5-80, V5-81]
ruleset: v5
seed: 1
cast:
  a: {}
  b: { at: [1, 0] }
  staked: { at: [5, 5], conditions: [staked] }
  torpid: { at: [6, 6], health: { aggravated: 5 } }
steps:
  - { do: move, by: staked, to: [9, 9], expect: { refused: true } }
  - { do: move, by: torpid, to: [9, 9], expect: { refused: true } }
  - { do: move, by: torpid, to: [9, 9], force: true }
  - { do: grapple, by: a, target: b, dice: { a.attack: [6, 6], b.defence: [2, 2] } }
  - { do: move, by: b, to: [11, 0], force: true, expect: { cast: { a: { holding: null }, b: { heldBy: null } } } }
  - { do: bite, by: a, target: b, expect: { refused: true } }
  - { do: undo }
  - { do: move, by: b, to: [0, 1], force: true, expect: { cast: { b: { heldBy: a } } } }
  - { do: move, by: a, via: [[9, 0]], to: [0, 0], force: true, expect: { cast: { b: { heldBy: null } } } }
