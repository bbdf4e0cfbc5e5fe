format: 1
title: Order of acting and declaring
rules: [CL-61, CL-E04]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { dexterity: 3, wits: 2 } }
  b: { at: [0, 0], traits: { dexterity: 4, wits: 3 } }
  c: { at: [0, 0], traits: { dexterity: 3, wits: 3 }, wounds: { lethal: 4 } }
  corpse: { at: [0, 0], conditions: [dead] }
steps:
  - do: startCombat
    dice: { a.initiative: [7], b.initiative: [5], c.initiative: [9] }
    expect:
      tests: { a.initiative: [{ total: 12 }], b.initiative: [{ total: 12 }], c.initiative: [{ total: 13 }] }
      combat: { round: 1, acting: [c], declare: [a, b, c] }
  - { do: attack, by: a, target: b, expect: { refused: true } }
  - { do: endTurn, by: a, expect: { refused: true } }
  - { do: endTurn, expect: { combat: { acting: [b] } } }
  - { do: endTurn, expect: { combat: { acting: [a] }, clock: 0 } }
  - do: endTurn
    dice: { a.initiative: [10], b.initiative: [1], c.initiative: [1] }
    expect: { combat: { round: 2, acting: [a] }, clock: 3 }
  - { do: undo, expect: { combat: { round: 1, acting: [a] }, clock: 0 } }
