format: 1
title: An ambush earns a free attack
rules: [CL-62]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2, stealth: 2 }, gear: [Service pistol] }
  b: { at: [10, 0], traits: { alertness: 1 } }
steps:
  - { do: ambush, by: a, target: b, dice: { a.stealth: [6, 2, 2, 2, 2], b.alertness: [6, 2, 2] } }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] } }
  - { do: ambush, by: a, target: b, dice: { a.stealth: [6, 6, 6, 2, 2], b.alertness: [6, 2, 2] } }
  - { do: startCombat, dice: { a.initiative: [1], b.initiative: [9] } }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [6, 2, 2, 2, 2, 2, 2], a.damage: [2, 2, 2, 2] }
    expect: { asked: { b.defend: false }, cast: { a: { actionsLeft: 1 } } }
  - { do: attack, by: a, target: b, with: Service pistol, expect: { refused: true } }
