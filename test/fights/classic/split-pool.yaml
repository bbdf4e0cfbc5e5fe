format: 1
title: A shot and a punch from one pool
rules: [CL-64, CL-27, CL-E20, CL-R10]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 4, brawl: 2 }, gear: [Service pistol] }
  x: { at: [10, 0] }
  y: { at: [1, 0] }
steps:
  - { do: startCombat, dice: { a.initiative: [9], x.initiative: [2], y.initiative: [1] } }
  - do: split
    by: a
    options: { first: shoot, second: brawl }
    answers: { a.divide: [3, 2] }
    expect: { cast: { a: { actionsLeft: 2 } } }
  - { do: split, by: a, expect: { refused: true } }
  - do: attack
    by: a
    target: x
    with: Service pistol
    dice: { a.attack: [6, 8, 2], a.damage: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6, successes: 2 }] } }
  - { do: attack, by: a, target: x, with: Service pistol, expect: { refused: true } }
  - do: attack
    by: a
    target: y
    dice: { a.attack: [6, 7], a.damage: [2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 7, successes: 1 }] } }
  - { do: attack, by: a, target: y, expect: { refused: true } }
  - { do: split, by: x, options: { third: shoot }, expect: { refused: true } }
