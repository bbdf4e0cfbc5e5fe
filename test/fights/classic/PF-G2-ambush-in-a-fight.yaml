format: 1
title: "Nobody ambushes someone whom they are fighting, or who has spotted them"
rules: [CL-62]
ruleset: classic
units: yd
seed: 1
cast:
  a: {}
  b: { at: [1, 0] }
steps:
  - { do: startCombat, dice: { a.initiative: [9], b.initiative: [1] } }
  - { do: attack, by: a, target: b, dice: { a.attack: [2, 2] } }
  - { do: endTurn }
  - { do: ambush, by: b, target: a, expect: { refused: true } }
  - { do: undo }
  - { do: undo }
  - { do: ambush, by: a, target: b, dice: { a.stealth: [2, 2], b.alertness: [6, 2] } }
  - { do: endTurn }
  - { do: endTurn, dice: { a.initiative: [9], b.initiative: [1] } }
  - { do: ambush, by: a, target: b, expect: { refused: true } }
  - { do: endCombat }
  - { do: ambush, by: a, target: b, expect: { refused: false } }
