format: 1
title: The settings that change a hit
rules: [CL-74, CL-36, CL-38, CL-R08, CL-R15, CL-R16, CL-R21]
ruleset: classic
units: yd
settings: { locationEffect: onHit, onesCancelDamage: true, dodgeTie: defender, werewolfStun: normal }
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
  b: { at: [10, 0] }
  c: { at: [10, 0], traits: { dodge: 1 } }
  wolf: { at: [0, 0], traits: { species: werewolf, rage: 5 } }
steps:
  - do: attack
    by: a
    target: b
    with: Service pistol
    options: { location: leg }
    dice: { a.attack: [8, 2, 2, 2, 2], a.damage: [6, 1, 2, 2] }
    expect: { cast: { b: { wounds: { bashing: 0, lethal: 0, aggravated: 0 }, status: prone } } }
  - do: attack
    by: a
    target: c
    with: Service pistol
    dice: { a.attack: [6, 2, 2, 2, 2], c.dodge: [6, 2, 2] }
    answers: { c.defend: dodge, c.how: [run, plain] }
    expect: { tests: { c.dodge: [{ successes: 1, success: true }] } }
  - do: harm
    target: wolf
    options: { levels: 3, damageType: lethal, soak: false }
    expect: { cast: { wolf: { status: stunned } } }
