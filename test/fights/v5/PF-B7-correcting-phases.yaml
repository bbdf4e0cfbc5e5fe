format: 1
title: "The GM can move someone to any phase, or have everyone declare again"
rules: [V5-01]
ruleset: v5
seed: 1
cast:
  a: { gear: [Pistol] }
  b: { at: [9, 0] }
steps:
  - { do: startCombat }
  - { do: endTurn, expect: { combat: { acting: [a] } } }
  - { do: setInitiative, target: b, options: { score: 5 }, expect: { refused: true } }
  - { do: setInitiative, target: b, options: { score: 4 }, expect: { combat: { acting: [b], phase: engaged } } }
  - { do: rerollInitiative, expect: { combat: { round: 1, acting: [a, b], phase: declaring } } }
