format: 1
title: "The largest modifiers, where the limit of 10 does not hide them"
rules: [CL-11, CL-22, CL-48]
ruleset: classic
units: yd
settings: { overTen: costSuccesses }
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
  near: { at: [1, 0] }
  wall: { at: [1, 0], cover: superior }
  b: { at: [10, 0] }
steps:
  - do: attack
    by: a
    target: wall
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 8 }] } }
  - do: attack
    by: a
    target: near
    with: Service pistol
    options: { location: eye }
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 8 }] } }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [6, 2, 2, 2, 2], b.dodge: [10, 10] }
    answers: { b.defend: dodge, b.how: [confined, plain] }
    expect: { tests: { b.dodge: [{ difficulty: 10, successes: 2 }] } }
