format: 1
title: Each hit location
rules: [CL-13, CL-21, CL-22, CL-23, CL-24, CL-25, CL-26, CL-11, CL-E10, CL-E11, CL-R05, CL-R08]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
  b: { at: [10, 0] }
  c: { at: [10, 0] }
  d: { at: [10, 0] }
  e: { at: [10, 0] }
  f: { at: [10, 0] }
  armed: { at: [10, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
  wolf: { at: [10, 0], traits: { species: werewolf, rage: 5 }, gear: [Service pistol], form: wolf }
  wall: { at: [10, 0], cover: superior }
steps:
  - do: attack
    by: a
    target: b
    with: Service pistol
    options: { location: torso }
    dice: { a.attack: [10, 2, 2, 2, 2], a.damage: [6, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] }, cast: { b: { status: "" } } }
  - do: attack
    by: a
    target: c
    with: Service pistol
    options: { location: leg }
    dice: { a.attack: [10, 2, 2, 2, 2], a.damage: [6, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 8 }] }, cast: { c: { status: prone } } }
  - do: attack
    by: a
    target: d
    with: Service pistol
    options: { location: groin }
    dice: { a.attack: [10, 2, 2, 2, 2], a.damage: [6, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 9 }] }, cast: { d: { status: stunned } } }
  - do: attack
    by: a
    target: e
    with: Service pistol
    options: { location: head }
    dice: { a.attack: [10, 2, 2, 2, 2], a.damage: [6, 2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 9 }] }, cast: { e: { status: dazed } } }
  - do: attack
    by: a
    target: f
    with: Service pistol
    options: { location: eye }
    dice: { a.attack: [10, 2, 2, 2, 2], a.damage: [6, 2, 2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 10 }] }, cast: { f: { status: blinded } } }
  - do: attack
    by: a
    target: wall
    with: Service pistol
    options: { location: eye }
    dice: { a.attack: [10, 10, 1, 9, 5], a.damage: [2, 2, 2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 10, successes: 1 }] }, cast: { wall: { status: "" } } }
  - do: attack
    by: a
    target: armed
    with: Service pistol
    options: { location: hand }
    dice: { a.attack: [8, 9, 3, 4, 5], a.damage: [6, 2, 3, 4, 1] }
    expect:
      tests: { a.attack: [{ difficulty: 8, successes: 2 }] }
      cast: { armed: { wounds: { bashing: 0, lethal: 1, aggravated: 0 }, gear: [] } }
  - { do: attack, by: armed, target: a, with: Service pistol, expect: { refused: true } }
  - { do: pickUp, by: armed, with: Service pistol, expect: { cast: { armed: { gear: [Service pistol] } } } }
  - do: attack
    by: a
    target: wolf
    with: Service pistol
    options: { location: hand }
    dice: { a.attack: [8, 9, 3, 4, 5], a.damage: [6, 2, 3, 4, 1], wolf.soak: [7, 2, 3, 4] }
    expect: { cast: { wolf: { wounds: { bashing: 0, lethal: 0, aggravated: 0 }, gear: [Service pistol] } } }
  - do: attack
    by: a
    target: b
    force: true
    options: { location: leg }
    dice: { a.attack: [2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 8 }] } }
