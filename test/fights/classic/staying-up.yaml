format: 1
title: A shooter who stays up is in cover again on their next turn
rules: [CL-49, CL-R19]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol], cover: good }
  b: { at: [10, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
steps:
  - { do: startCombat, dice: { a.initiative: [9], b.initiative: [2] } }
  - do: attack
    by: a
    target: b
    with: Service pistol
    options: { popUp: false }
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] } }
  - { do: endTurn, expect: { combat: { acting: [b] } } }
  - do: attack
    by: b
    target: a
    with: Service pistol
    dice: { b.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { b.attack: [{ difficulty: 6 }] } }
  - { do: endTurn, dice: { a.initiative: [9], b.initiative: [2] }, expect: { combat: { round: 2, acting: [a] } } }
  - { do: endTurn, expect: { combat: { acting: [b] } } }
  - do: attack
    by: b
    target: a
    with: Service pistol
    dice: { b.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { b.attack: [{ difficulty: 9 }] } }
