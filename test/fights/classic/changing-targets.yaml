format: 1
title: The last target is remembered all fight
rules: [CL-27, CL-R10]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
  x: { at: [10, 0] }
  y: { at: [10, 0] }
steps:
  - { do: startCombat, dice: { a.initiative: [9], x.initiative: [2], y.initiative: [1] } }
  - do: attack
    by: a
    target: x
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] } }
  - { do: endTurn, expect: { combat: { acting: [x] } } }
  - { do: endTurn, expect: { combat: { acting: [y] } } }
  - do: endTurn
    dice: { a.initiative: [9], x.initiative: [2], y.initiative: [1] }
    expect: { combat: { round: 2, acting: [a] } }
  - do: attack
    by: a
    target: x
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] } }
  - { do: undo }
  - do: attack
    by: a
    target: y
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 7 }] } }
  - { do: undo }
  - { do: harm, target: x, options: { levels: 7, damageType: lethal, soak: false } }
  - do: attack
    by: a
    target: y
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 7 }] } }
  - { do: undo }
  - { do: undo }
  - { do: aim, by: a, target: y, with: Service pistol }
  - { do: endTurn, expect: { combat: { acting: [x] } } }
  - { do: endTurn, expect: { combat: { acting: [y] } } }
  - do: endTurn
    dice: { a.initiative: [9], x.initiative: [2], y.initiative: [1] }
    expect: { combat: { round: 3, acting: [a] } }
  - do: attack
    by: a
    target: y
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 5 }] } }
