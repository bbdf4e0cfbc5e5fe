format: 1
title: Terrain decides a dodge of a shot
rules: [CL-42, CL-43, CL-44, CL-45, CL-46, CL-47, CL-48, CL-92, CL-E18, CL-R18]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
  b: { at: [10, 0], traits: { dexterity: 3, dodge: 2 } }
steps:
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [6, 2, 2, 2, 2], b.dodge: [10, 10, 2, 2, 2] }
    answers: { b.defend: dodge, b.how: [step, plain] }
    expect: { tests: { b.dodge: [{ difficulty: 2 }] }, cast: { b: { cover: superior, status: "" } } }
  - { do: undo }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [6, 2, 2, 2, 2], b.dodge: [10, 10, 2, 2, 2] }
    answers: { b.defend: dodge, b.how: [dive, plain] }
    expect: { tests: { b.dodge: [{ difficulty: 4 }] }, cast: { b: { cover: superior, status: "" } } }
  - { do: undo }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [6, 2, 2, 2, 2], b.dodge: [10, 10, 2, 2, 2] }
    answers: { b.defend: dodge, b.how: [run, plain] }
    expect: { tests: { b.dodge: [{ difficulty: 6 }] }, cast: { b: { cover: superior, status: "" } } }
  - { do: undo }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [6, 2, 2, 2, 2], b.dodge: [10, 10, 2, 2, 2] }
    answers: { b.defend: dodge, b.how: [partial, plain] }
    expect: { tests: { b.dodge: [{ difficulty: 7 }] }, cast: { b: { cover: moderate, status: "" } } }
  - { do: undo }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [6, 2, 2, 2, 2], b.dodge: [10, 10, 2, 2, 2] }
    answers: { b.defend: dodge, b.how: [hampered, plain] }
    expect: { tests: { b.dodge: [{ difficulty: 7 }] }, cast: { b: { cover: none, status: "" } } }
  - { do: undo }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [6, 2, 2, 2, 2], b.dodge: [10, 10, 2, 2, 2] }
    answers: { b.defend: dodge, b.how: [confined, plain] }
    expect: { tests: { b.dodge: [{ difficulty: 10 }] }, cast: { b: { cover: none, status: "" } } }
  - { do: undo }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [6, 2, 2, 2, 2], b.dodge: [2, 2, 2, 2, 2], a.damage: [2, 2, 2, 2] }
    answers: { b.defend: dodge, b.how: [run, plain] }
    expect: { tests: { b.dodge: [{ difficulty: 6 }] }, cast: { b: { cover: none, status: "" } } }
  - { do: undo }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [6, 2, 2, 2, 2], b.dodge: [2, 2, 2, 2, 2], a.damage: [2, 2, 2, 2] }
    answers: { b.defend: dodge, b.how: [open, plain] }
    expect: { tests: { b.dodge: [{ difficulty: 8 }] }, cast: { b: { cover: none, status: prone } } }
  - { do: undo }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [6, 2, 2, 2, 2], b.dodge: [8, 9, 3, 5, 6] }
    answers: { b.defend: dodge, b.how: [open, plain] }
    expect: { tests: { b.dodge: [{ difficulty: 8 }] }, cast: { b: { cover: none, status: prone } } }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 7 }] } }
