format: 1
title: "A hold ends wherever the route leaves reach, and the held and the helpless do not walk"
rules: [CL-71, CL-80]
ruleset: classic
units: yd
seed: 1
cast:
  a: {}
  b: { at: [1, 0] }
  out: { at: [5, 5], conditions: [unconscious] }
steps:
  - { do: move, by: out, to: [9, 9], expect: { refused: true } }
  - { do: grapple, by: a, target: b, dice: { a.attack: [6, 2] } }
  - { do: move, by: b, to: [9, 0], expect: { refused: true } }
  - { do: move, by: b, to: [9, 0], force: true, expect: { cast: { b: { heldBy: null } } } }
  - { do: undo }
  - { do: move, by: a, to: [0, 1], expect: { cast: { b: { heldBy: a } } } }
  - { do: move, by: a, via: [[0, 6]], to: [0, 0], expect: { cast: { b: { heldBy: null } } } }
