format: 1
title: An aim takes a turn and is easily lost
rules: [CL-16, CL-17, CL-19, CL-20, CL-R06]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
  b: { at: [10, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
steps:
  - { do: startCombat, dice: { a.initiative: [9], b.initiative: [2] } }
  - { do: split, by: a }
  - { do: aim, by: a, target: b, with: Service pistol, expect: { refused: true } }
  - { do: undo }
  - { do: aim, by: a, target: b, with: Service pistol }
  - { do: attack, by: a, target: b, with: Service pistol, expect: { refused: true } }
  - { do: endTurn, expect: { cast: { a: { aimingAt: b } }, combat: { acting: [b] } } }
  - { do: move, by: b, to: [17, 0], expect: { cast: { a: { aimingAt: b } } } }
  - { do: move, by: b, to: [18, 0], expect: { cast: { a: { aimingAt: null } } } }
  - { do: undo }
  - { do: endTurn, dice: { a.initiative: [2], b.initiative: [9] }, expect: { combat: { round: 2, acting: [b] } } }
  - do: attack
    by: b
    target: a
    with: Service pistol
    dice: { b.attack: [6, 2, 2, 2, 2], a.dodge: [6, 6, 2] }
    answers: { a.defend: dodge, a.how: [1, run, plain] }
    expect: { cast: { a: { aimingAt: null } } }
  - { do: undo }
  - do: attack
    by: b
    target: a
    with: Service pistol
    dice: { b.attack: [6, 2, 2, 2, 2], b.damage: [6, 6, 6, 2] }
    expect: { cast: { a: { aimingAt: null, status: stunned } } }
  - { do: undo }
  - { do: endTurn, expect: { combat: { acting: [a] } } }
  - { do: split, by: a }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] } }
  - { do: undo }
  - { do: undo }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 4 }] } }
  - { do: undo }
  - do: endTurn
    dice: { a.initiative: [9], b.initiative: [2] }
    expect: { cast: { a: { aimingAt: null } }, combat: { round: 3, acting: [a] } }
