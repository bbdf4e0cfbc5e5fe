format: 1
title: "An aimer does not run, change form or spring an ambush"
rules: [CL-19]
ruleset: classic
units: yd
seed: 1
cast:
  a: { traits: { firearms: 1, species: werewolf, rage: 2 }, gear: [Service pistol] }
  b: { at: [20, 0] }
steps:
  - { do: ambush, by: a, target: b, dice: { a.stealth: [6, 6], b.alertness: [2, 2] } }
  - { do: startCombat, dice: { a.initiative: [9], b.initiative: [1] } }
  - { do: move, by: a, to: [8, 0] }
  - { do: aim, by: a, target: b, with: Service pistol, expect: { refused: true } }
  - { do: undo }
  - { do: aim, by: a, target: b, with: Service pistol }
  - { do: attack, by: a, target: b, with: Service pistol, expect: { refused: true } }
  - { do: shift, by: a, options: { useRage: true }, expect: { refused: true } }
  - { do: move, by: a, to: [8, 0], expect: { refused: true } }
  - { do: move, by: a, to: [7, 0], expect: { cast: { a: { aimingAt: b } } } }
