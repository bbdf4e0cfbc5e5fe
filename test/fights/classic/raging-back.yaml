format: 1
title: A werewolf past the last box
rules: [CL-87]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { species: werewolf, rage: 5 }, form: war, wounds: { lethal: 6 } }
  b: { at: [0, 0], traits: { species: werewolf, rage: 5 }, form: war, wounds: { lethal: 6 } }
  c: { at: [0, 0], traits: { species: werewolf, rage: 5 }, form: war, wounds: { lethal: 6 } }
steps:
  - do: harm
    target: a
    options: { levels: 2, damageType: lethal, soak: false }
    dice: { a.rage: [8, 8, 2, 2, 2] }
    answers: { a.rally: true }
    expect: { cast: { a: { wounds: { bashing: 0, lethal: 5, aggravated: 0 }, status: frenzy } } }
  - do: harm
    target: a
    options: { levels: 3, damageType: lethal, soak: false }
    expect:
      asked: { a.rally: false }
      cast: { a: { form: human, conditions: { unconscious: true, dead: false } } }
  - do: harm
    target: a
    options: { levels: 1, damageType: bashing, soak: false }
    expect: { cast: { a: { conditions: { dead: true } } } }
  - do: harm
    target: b
    options: { levels: 2, damageType: aggravated, soak: false }
    dice: { b.rage: [7, 7, 2, 2, 2] }
    answers: { b.rally: true }
    expect: { cast: { b: { conditions: { dead: true } } } }
  - do: harm
    target: c
    options: { levels: 2, damageType: lethal, soak: false }
    expect: { cast: { c: { form: human, status: incapacitated unconscious } } }
