format: 1
title: How far a round goes
rules: [CL-63, CL-12, CL-80]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { dexterity: 2, firearms: 3 }, gear: [Service pistol], cover: good }
  b: { at: [0, 20] }
steps:
  - { do: startCombat, dice: { a.initiative: [9], b.initiative: [1] } }
  - { do: move, by: b, to: [1, 20], expect: { refused: true } }
  - { do: move, by: a, to: [7, 0], expect: { cast: { a: { cover: none } } } }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] } }
  - { do: move, by: a, to: [13, 0] }
  - { do: move, by: a, to: [14, 0], expect: { refused: true } }
  - { do: undo }
  - { do: undo }
  - { do: move, by: a, to: [13, 0] }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 7 }] } }
  - { do: undo }
  - do: move
    by: a
    to: [26, 0]
    options: { cover: light }
    expect: { cast: { a: { actionsLeft: 0, cover: light } } }
  - { do: move, by: a, to: [27, 0], expect: { refused: true } }
  - { do: undo }
  - { do: harm, target: a, options: { levels: 7, damageType: lethal, soak: false } }
  - { do: move, by: a, to: [14, 0], expect: { refused: true } }
  - { do: attack, by: a, target: b, with: Service pistol, expect: { refused: true } }
