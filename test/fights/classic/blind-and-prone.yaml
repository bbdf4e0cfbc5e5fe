format: 1
title: Fighting blind or on the ground
rules: [CL-91, CL-92]
ruleset: classic
units: yd
cast:
  blind: { at: [0, 0], traits: { dexterity: 3, firearms: 2, brawl: 2 }, gear: [Service pistol], conditions: [blinded] }
  down:
    {
      at: [1, 0],
      traits: { dexterity: 3, firearms: 2, brawl: 2, dodge: 2 },
      gear: [Service pistol],
      conditions: [prone],
    }
  a: { at: [0, 1], traits: { dexterity: 3, firearms: 2, brawl: 2 }, gear: [Service pistol] }
  far: { at: [10, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
steps:
  - { do: attack, by: blind, target: far, with: Service pistol, expect: { refused: true } }
  - do: attack
    by: blind
    target: a
    dice: { blind.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { blind.attack: [{ difficulty: 8 }] } }
  - do: attack
    by: far
    target: blind
    with: Service pistol
    dice: { far.attack: [2, 2, 2, 2, 2, 2, 2] }
    expect: { tests: { far.attack: [{ difficulty: 6 }] } }
  - do: attack
    by: far
    target: down
    with: Service pistol
    dice: { far.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { far.attack: [{ difficulty: 7 }] } }
  - do: attack
    by: a
    target: down
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 4 }] } }
  - do: attack
    by: a
    target: down
    with: Service pistol
    dice: { a.attack: [1, 1, 1, 1, 1] }
    expect: { tests: { a.attack: [{ difficulty: 5 }] } }
  - do: attack
    by: down
    target: a
    dice: { down.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { down.attack: [{ difficulty: 7 }] } }
  - do: attack
    by: down
    target: far
    with: Service pistol
    dice: { down.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { down.attack: [{ difficulty: 6 }] } }
  - do: attack
    by: a
    target: down
    dice: { a.attack: [4, 2, 2, 2, 2], down.dodge: [7, 7, 6, 2, 2] }
    answers: { down.defend: dodge }
    expect: { tests: { down.dodge: [{ difficulty: 7, successes: 2 }] } }
