format: 1
title: One pool against two attackers
rules: [CL-37, CL-39, CL-41, CL-E17, CL-R17]
ruleset: classic
units: yd
cast:
  x: { at: [0, 0] }
  y: { at: [0, 0] }
  z: { at: [0, 0] }
  b: { at: [1, 0], traits: { dexterity: 3, dodge: 3 } }
steps:
  - { do: startCombat, dice: { x.initiative: [10], y.initiative: [9], z.initiative: [8], b.initiative: [1] } }
  - { do: declareDefence, by: b }
  - do: attack
    by: x
    target: b
    dice: { x.attack: [6, 2], b.dodge: [7, 8, 6, 2] }
    answers: { b.defend: dodge, b.how: [2, plain], b.share: 4 }
    expect:
      tests: { b.dodge: [{ difficulty: 7, successes: 2, success: true }] }
      cast: { b: { actionsLeft: 0, willpowerLeft: 5 } }
  - { do: endTurn, expect: { combat: { acting: [y] } } }
  - do: attack
    by: y
    target: b
    dice: { y.attack: [6, 6], b.dodge: [6, 10], y.damage: [2, 2] }
    answers: { b.defend: dodge }
    expect: { tests: { b.dodge: [{ difficulty: 7, successes: 1, success: false }], y.damage: [{ pool: 2 }] } }
  - { do: endTurn, expect: { combat: { acting: [z] } } }
  - do: attack
    by: z
    target: b
    dice: { z.attack: [6, 2], z.damage: [2, 2] }
    expect: { asked: { b.defend: false } }
  - { do: endTurn, expect: { combat: { acting: [b] } } }
  - { do: attack, by: b, target: x, expect: { refused: true } }
