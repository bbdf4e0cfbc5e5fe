format: 1
title: "An ambusher goes before the victims, whenever the combat was begun"
rules: [V5-01, V5-07]
ruleset: v5
seed: 1
cast:
  a: { side: us }
  b: { side: them, at: [1, 0], traits: { dexterity: 5 }, gear: [Pistol] }
steps:
  - { do: startCombat }
  - { do: surprise, by: a, dice: { a.stealth: [6, 6], b.awareness: [2, 2] }, expect: { cast: { a: { acted: false } } } }
  - { do: endTurn, expect: { combat: { acting: [a], order: [a, b] } } }
  - { do: attack, by: a, target: b, dice: { a.attack: [6, 2] }, expect: { asked: { b.defence: false } } }
  - { do: endTurn, expect: { combat: { round: 1, acting: [b] } } }
  - { do: endTurn }
  - { do: endTurn, expect: { combat: { round: 2, order: [b, a] } } }
  - { do: endCombat }
  - { do: surprise, by: a, dice: { a.stealth: [6, 6], b.awareness: [2, 2] } }
  - { do: startCombat }
  - { do: endTurn, expect: { combat: { acting: [a] } } }
