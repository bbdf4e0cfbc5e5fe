format: 1
title: A full tie acts at the same moment
rules: [CL-61, CL-89]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
  b: { at: [10, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
steps:
  - { do: startCombat, dice: { a.initiative: [5], b.initiative: [5] }, expect: { combat: { acting: [a, b] } } }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [6, 2, 2, 2, 2], a.damage: [6, 6, 6, 6] }
    expect: { cast: { b: { status: stunned } } }
  - { do: endTurn, by: a, expect: { combat: { acting: [b] } } }
  - do: attack
    by: b
    target: a
    with: Service pistol
    dice: { b.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { b.attack: [{ difficulty: 6 }] } }
  - do: endTurn
    by: b
    dice: { a.initiative: [1], b.initiative: [9] }
    expect: { cast: { b: { status: "" } }, combat: { round: 2, acting: [a] } }
