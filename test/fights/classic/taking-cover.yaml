format: 1
title: Getting behind cover, and staying up to shoot
rules: [CL-10, CL-49, CL-R19]
ruleset: classic
units: yd
cast:
  a: { traits: { firearms: 1 }, gear: [Service pistol] }
  b: { at: [10, 0], traits: { firearms: 1 }, gear: [Service pistol] }
steps:
  - { do: startCombat, dice: { a.initiative: [9], b.initiative: [1] } }
  - { do: takeCover, by: a, options: { cover: good }, expect: { cast: { a: { cover: good, actionsLeft: 1 } } } }
  - { do: endTurn }
  - &reply
    do: attack
    by: b
    target: a
    with: Service pistol
    dice: { b.attack: [2, 2, 2] }
    expect: { tests: { b.attack: [{ difficulty: 9 }] } }
  - { do: endTurn, dice: { a.initiative: [9], b.initiative: [1] } }
  - { do: attack, by: a, target: b, with: Service pistol, options: { popUp: false }, dice: { a.attack: [2, 2, 2] } }
  - { do: takeCover, by: a, options: { cover: good }, note: It is too late to duck until the next turn. }
  - { do: endTurn }
  - <<: *reply
    expect: { tests: { b.attack: [{ difficulty: 6 }] } }
