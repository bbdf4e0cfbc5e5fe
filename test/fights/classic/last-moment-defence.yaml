format: 1
title: A world that asks Willpower for turning an action into a dodge
rules: [CL-65, CL-59]
ruleset: classic
units: yd
settings: { defenceCost: willpower }
cast:
  a: { at: [0, 0] }
  b: { at: [1, 0], traits: { willpower: 3 } }
steps:
  - { do: startCombat, dice: { a.initiative: [9], b.initiative: [1] } }
  - do: attack
    by: a
    target: b
    dice: { a.attack: [6, 2], b.dodge: [6, 6] }
    answers: { b.defend: dodge, b.how: [spend, 1, plain] }
    expect: { cast: { b: { willpowerLeft: 2, actionsLeft: 0 } } }
  - { do: undo }
  - do: attack
    by: a
    target: b
    dice: { a.attack: [6, 2], b.willpower: [6, 2, 2], b.dodge: [6, 6] }
    answers: { b.defend: dodge, b.how: [roll, 1, plain] }
    expect: { cast: { b: { willpowerLeft: 3, actionsLeft: 0 } } }
  - { do: undo }
  - do: attack
    by: a
    target: b
    dice: { a.attack: [6, 2], b.willpower: [5, 2, 2], a.damage: [2, 2] }
    answers: { b.defend: dodge }
    expect: { cast: { b: { actionsLeft: 1 } } }
  # Willpower buys one success a round.
  - { do: test, by: b, options: { pool: 1, spendWillpower: true }, dice: { b.test: [2] } }
  - { do: test, by: b, options: { pool: 1, spendWillpower: true }, expect: { refused: true } }
