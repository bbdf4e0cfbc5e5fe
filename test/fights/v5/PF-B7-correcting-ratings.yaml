format: 1
title: "A corrected rating gives nobody a second turn, and takes nobody's away"
rules: [V5-02]
ruleset: v5
seed: 1
settings: { initiative: rating }
cast:
  a: { traits: { awareness: 3 } }
  b: { traits: { awareness: 2 } }
  c: {}
steps:
  - { do: startCombat }
  - { do: setInitiative, target: c, options: { score: 9 }, expect: { combat: { acting: [c], ratings: { c: 9 } } } }
  - { do: endTurn, expect: { combat: { acting: [a] } } }
  - { do: setInitiative, target: b, options: { score: 12 }, expect: { combat: { acting: [a] } } }
  - { do: rerollInitiative, expect: { combat: { acting: [a], order: [a, b, c] } } }
  - { do: endTurn, expect: { combat: { round: 1, acting: [b] } } }
  - { do: endTurn, expect: { combat: { round: 2 } } }
