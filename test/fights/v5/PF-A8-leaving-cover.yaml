format: 1
title: "Cover stays behind"
rules: [V5-72]
ruleset: v5
seed: 1
cast:
  a: { gear: [Pistol] }
  b: { at: [9, 0], cover: hard, traits: { athletics: 3 } }
steps:
  - { do: move, by: b, to: [9, 0], expect: { cast: { b: { cover: hard } } } }
  - { do: move, by: b, to: [9, 5] }
  - { do: attack, by: a, target: b, with: Pistol, expect: { tests: { b.defence: [{ pool: 3 }] } } }
  - { do: move, by: b, to: [9, 0], options: { cover: hard }, expect: { cast: { b: { cover: hard } } } }
