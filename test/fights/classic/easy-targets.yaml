format: 1
title: Immobilised and helpless targets
rules: [CL-05, CL-32, CL-33, CL-E13, CL-R12]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
  out: { at: [1, 0], conditions: [unconscious] }
  far: { at: [10, 0], conditions: [unconscious] }
  tied: { at: [1, 0], conditions: [bound] }
  netted: { at: [10, 0], conditions: [restrained] }
  both: { at: [10, 0], conditions: [stunned, restrained] }
steps:
  - do: attack
    by: a
    target: far
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 4 }] } }
  - do: attack
    by: a
    target: netted
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 4 }] } }
  - do: attack
    by: a
    target: both
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 4 }] } }
  - do: attack
    by: a
    target: tied
    with: Service pistol
    options: { location: head }
    dice: { a.damage: [2, 2, 2, 2, 2, 2] }
    expect: { tests: { a.damage: [{ pool: 6 }] } }
  - do: startCombat
    dice: { a.initiative: [9], tied.initiative: [3], netted.initiative: [2], both.initiative: [1] }
  - do: attack
    by: a
    target: out
    with: Service pistol
    dice: { a.damage: [6, 8, 2, 3] }
    expect:
      cast:
        {
          out: { wounds: { bashing: 0, lethal: 2, aggravated: 0 } },
          a: { actionsLeft: 0, loaded: { Service pistol: 10 } },
        }
