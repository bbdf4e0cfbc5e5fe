format: 1
title: The settings that change a difficulty
rules: [CL-12, CL-06, CL-57, CL-E09, CL-E10, CL-R02, CL-R04, CL-R05]
ruleset: classic
units: yd
settings: { movingModifier: minusOne, longRangeModifier: plusTwo, overTen: costSuccesses }
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol], moving: true }
  b: { at: [10, 0], moving: true }
  far: { at: [40, 0] }
  c: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
  wall: { at: [10, 0], cover: superior }
steps:
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [6, 6, 7, 9, 2], a.damage: [2, 2, 2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 5, successes: 4 }] } }
  - do: attack
    by: c
    target: far
    with: Service pistol
    dice: { c.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { c.attack: [{ difficulty: 8 }] } }
  - do: attack
    by: c
    target: wall
    with: Service pistol
    options: { location: eye }
    dice: { c.attack: [10, 10, 1, 9, 5] }
    expect: { tests: { c.attack: [{ difficulty: 10, successes: 0, success: false }] } }
  - do: test
    by: a
    options: { pool: 3, difficulty: 11 }
    dice: { a.test: [10, 10, 10] }
    expect: { tests: { a.test: [{ difficulty: 10, successes: 2 }] } }
