format: 1
title: Range and cover build the difficulty
rules: [CL-06, CL-07, CL-08, CL-09, CL-10, CL-11, CL-49, CL-67, CL-E05, CL-R03, CL-R04, CL-R09, CL-R19]
ruleset: classic
units: yd
cast:
  a:
    {
      at: [0, 0],
      traits: { dexterity: 3, firearms: 2, melee: 2 },
      gear: [{ name: Service pistol, capacity: 0, loaded: 0 }, Sabre],
    }
  ducked: { at: [0, 0], traits: { dexterity: 3, firearms: 3 }, gear: [Service pistol], cover: moderate }
  low: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol], cover: light }
  two: { at: [2, 0] }
  edge: { at: [25, 0] }
  limit: { at: [50, 0] }
  beyond: { at: [51, 0] }
  lost: { at: null }
  light: { at: [10, 0], cover: light }
  moderate: { at: [10, 0], cover: moderate }
  good: { at: [10, 0], cover: good }
  superior: { at: [10, 0], cover: superior }
  flat: { at: [10, 0], cover: good, conditions: [prone] }
  car: { at: [30, 0], cover: moderate }
  wall: { at: [2, 0], cover: moderate }
steps:
  - do: attack
    by: a
    target: two
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 4 }] } }
  - do: attack
    by: a
    target: edge
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] } }
  - do: attack
    by: a
    target: limit
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 7 }] } }
  - { do: attack, by: a, target: beyond, with: Service pistol, expect: { refused: true } }
  - { do: attack, by: a, target: lost, with: Service pistol, expect: { refused: true } }
  - do: attack
    by: a
    target: lost
    with: Service pistol
    options: { range: long }
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 7 }] } }
  - do: attack
    by: a
    target: light
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 7 }] } }
  - do: attack
    by: a
    target: moderate
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 8 }] } }
  - do: attack
    by: a
    target: good
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 9 }] } }
  - do: attack
    by: a
    target: superior
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 10 }] } }
  - do: attack
    by: a
    target: flat
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 9 }] } }
  - do: attack
    by: a
    target: wall
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] } }
  - do: attack
    by: a
    target: wall
    with: Sabre
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] } }
  - do: attack
    by: a
    target: light
    with: Service pistol
    options: { location: leg }
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 9 }] } }
  - do: attack
    by: a
    target: superior
    with: Service pistol
    options: { location: leg }
    expect: { refused: true }
  - do: attack
    by: ducked
    target: car
    with: Service pistol
    dice: { ducked.attack: [10, 9, 8, 3, 2, 6], ducked.damage: [2, 2, 2, 2] }
    expect: { tests: { ducked.attack: [{ difficulty: 10, successes: 1 }], ducked.damage: [{ pool: 4 }] } }
  - do: attack
    by: low
    target: edge
    with: Service pistol
    dice: { low.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { low.attack: [{ difficulty: 6 }] } }
  - do: attack
    by: ducked
    target: edge
    with: Service pistol
    dice: { ducked.attack: [2, 2, 2, 2, 2, 2] }
    expect: { tests: { ducked.attack: [{ difficulty: 7 }] } }
  # Staying up is easier, and gives up the cover.
  - do: attack
    by: a
    target: ducked
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] } }
  - do: attack
    by: ducked
    target: edge
    with: Service pistol
    options: { popUp: false }
    dice: { ducked.attack: [2, 2, 2, 2, 2, 2] }
    expect: { tests: { ducked.attack: [{ difficulty: 6 }] }, cast: { ducked: { status: exposed } } }
  - do: attack
    by: a
    target: ducked
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 4 }] } }
