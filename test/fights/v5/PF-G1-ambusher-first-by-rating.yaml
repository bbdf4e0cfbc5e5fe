format: 1
title: "By rating, an ambusher goes first in that turn alone"
rules: [V5-02, V5-07]
ruleset: v5
seed: 1
settings: { initiative: rating }
cast:
  a: { side: us }
  b: { side: them, at: [1, 0], traits: { composure: 5 } }
steps:
  - { do: startCombat, expect: { combat: { acting: [b] } } }
  - { do: surprise, by: a, dice: { a.stealth: [6, 6], b.awareness: [2, 2] }, expect: { combat: { acting: [a] } } }
  - { do: attack, by: a, target: b, dice: { a.attack: [2, 2] } }
  - { do: endTurn, expect: { combat: { round: 1, acting: [b] } } }
  - { do: endTurn, expect: { combat: { round: 2, acting: [b], order: [b, a] } } }
