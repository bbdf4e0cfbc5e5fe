format: 1
title: "A blow struck before the combat begins is close combat under way"
rules: [V5-01, V5-07, V5-45]
ruleset: v5
seed: 1
cast:
  a: { side: us }
  b: { side: them, at: [1, 0], traits: { strength: 4, firearms: 1, composure: 1 }, gear: [Pistol] }
  c: { side: us, at: [9, 0], traits: { dexterity: 5 }, gear: [Pistol] }
steps:
  - { do: surprise, by: a, dice: { a.stealth: [6, 6], b.awareness: [2, 2] } }
  - { do: attack, by: a, target: b, dice: { a.attack: [6, 2] } }
  - { do: attack, by: b, target: a, with: Pistol, expect: { tests: { b.attack: [{ pool: 5 }] } } }
  - { do: undo }
  - { do: startCombat }
  - { do: endTurn, expect: { combat: { phase: engaged, order: [a, b, c] } } }
  - { do: endTurn }
  - { do: attack, by: b, target: a, with: Pistol, expect: { tests: { b.attack: [{ pool: 5 }] } } }
  - { do: undo }
  - { do: undo }
  - { do: undo }
  - { do: undo }
  - { do: passTime, options: { seconds: 600 }, note: An old scuffle is forgotten. }
  - { do: startCombat }
  - { do: endTurn, expect: { combat: { phase: ranged, order: [c, b, a] } } }
