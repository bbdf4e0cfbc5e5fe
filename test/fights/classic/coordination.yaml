format: 1
title: A leader makes named actions easier
rules: [CL-28, CL-29, CL-30, CL-31, CL-E12]
ruleset: classic
units: yd
cast:
  lead: { at: [0, 0], traits: { charisma: 3, leadership: 3 } }
  green: { at: [0, 0], traits: { leadership: 2 } }
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
  b: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
  d: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
  c: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [{ name: Service pistol, difficulty: 3 }] }
  e: { at: [0, 0], traits: { dexterity: 3, firearms: 2, melee: 2 }, gear: [Service pistol, Sabre] }
  x: { at: [10, 0] }
  car: { at: [10, 0], cover: moderate }
  near: { at: [1, 0] }
steps:
  - { do: coordinate, by: green, targets: [a], expect: { refused: true } }
  - do: coordinate
    by: lead
    targets: [a, b, c, d]
    options: { task: ranged }
    dice: { lead.coordinate: [7, 8, 9, 2, 1, 6] }
    expect:
      tests: { lead.coordinate: [{ difficulty: 6, successes: 3 }] }
      cast: { a: { coordination: 3 }, e: { coordination: 0 } }
  - do: attack
    by: a
    target: car
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 5 }] } }
  - do: attack
    by: b
    target: x
    with: Service pistol
    dice: { b.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { b.attack: [{ difficulty: 4 }] } }
  - do: attack
    by: c
    target: x
    with: Service pistol
    dice: { c.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { c.attack: [{ difficulty: 3 }] } }
  - { do: aim, by: d, target: x, with: Service pistol }
  - do: attack
    by: d
    target: x
    with: Service pistol
    dice: { d.attack: [1, 1, 1, 1, 1] }
    expect: { tests: { d.attack: [{ difficulty: 2 }] } }
  - do: attack
    by: a
    target: car
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 8 }] } }
  - do: coordinate
    by: lead
    targets: [a, e]
    options: { plan: complex }
    dice: { lead.coordinate: [8, 7, 7, 2, 2, 2] }
    answers: { lead.tasks: [task, melee] }
    expect: { tests: { lead.coordinate: [{ difficulty: 8, successes: 1 }] } }
  - do: attack
    by: e
    target: x
    with: Service pistol
    dice: { e.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { e.attack: [{ difficulty: 6 }] } }
  - do: attack
    by: e
    target: near
    with: Sabre
    dice: { e.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { e.attack: [{ difficulty: 5 }] } }
  - do: check
    by: a
    options: { attribute: strength, ability: athletics }
    dice: { a.check: [5, 2] }
    expect: { tests: { a.check: [{ difficulty: 5, successes: 1 }] }, cast: { a: { coordination: 0 } } }
