format: 1
title: "A gun is close combat against anyone in the same scuffle"
rules: [V5-01, V5-45, V5-46]
ruleset: v5
seed: 1
cast:
  a: { traits: { strength: 4, firearms: 2 }, gear: [Pistol] }
  b: { at: [1, 0] }
  c: { at: [1, 1] }
steps:
  - { do: attack, by: b, target: a, dice: { b.attack: [2, 2] } }
  - { do: attack, by: a, target: c, with: Pistol, expect: { tests: { a.attack: [{ pool: 4 }] } } }
  - { do: undo }
  - { do: attack, by: c, target: b, dice: { c.attack: [2, 2] } }
  - { do: attack, by: a, target: c, with: Pistol, expect: { tests: { a.attack: [{ pool: 6 }] } } }
  - { do: undo }
  - { do: startCombat }
  - { do: declare, by: a, target: b, with: Pistol, options: { intent: ranged } }
  - { do: endTurn, expect: { combat: { phase: engaged, acting: [a] } } }
