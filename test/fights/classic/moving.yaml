format: 1
title: "Movement makes a shot harder, once"
rules: [CL-12, CL-E09, CL-R02]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol], moving: true }
  b: { at: [10, 0], moving: true }
  far: { at: [40, 0] }
  still: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
steps:
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [6, 6, 7, 9, 2], a.damage: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 7, successes: 2 }] } }
  - do: attack
    by: still
    target: b
    with: Service pistol
    dice: { still.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { still.attack: [{ difficulty: 7 }] } }
  - do: attack
    by: a
    target: far
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 8 }] } }
  - do: attack
    by: still
    target: b
    with: Service pistol
    options: { moving: false }
    dice: { still.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { still.attack: [{ difficulty: 6 }] } }
