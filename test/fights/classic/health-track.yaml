format: 1
title: Down the track and past its end
rules: [CL-79, CL-81, CL-E22]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { stamina: 5 }, wounds: { bashing: 5, lethal: 1 } }
  b: { at: [0, 0], wounds: { lethal: 6 } }
  c: { at: [0, 0], wounds: { lethal: 6 } }
  d: { at: [0, 0] }
steps:
  - do: harm
    target: d
    options: { levels: 1, damageType: bashing, soak: false }
    expect: { cast: { d: { level: bruised, woundPenalty: 0 } } }
  - do: harm
    target: d
    options: { levels: 1, damageType: bashing, soak: false }
    expect: { cast: { d: { level: hurt, woundPenalty: -1 } } }
  - do: harm
    target: d
    options: { levels: 1, damageType: bashing, soak: false }
    expect: { cast: { d: { level: injured, woundPenalty: -1 } } }
  - do: harm
    target: d
    options: { levels: 1, damageType: bashing, soak: false }
    expect: { cast: { d: { level: wounded, woundPenalty: -2 } } }
  - do: harm
    target: d
    options: { levels: 1, damageType: bashing, soak: false }
    expect: { cast: { d: { level: mauled, woundPenalty: -2 } } }
  - do: harm
    target: d
    options: { levels: 1, damageType: bashing, soak: false }
    expect: { cast: { d: { level: crippled, woundPenalty: -5 } } }
  - do: harm
    target: a
    options: { levels: 3, damageType: bashing, soak: false }
    expect: { cast: { a: { wounds: { bashing: 4, lethal: 3, aggravated: 0 }, status: incapacitated } } }
  - do: harm
    target: a
    options: { levels: 1, damageType: aggravated, soak: false }
    expect: { cast: { a: { wounds: { bashing: 3, lethal: 3, aggravated: 1 } } } }
  - do: harm
    target: b
    options: { levels: 1, damageType: lethal, soak: false }
    expect: { cast: { b: { wounds: { bashing: 0, lethal: 7, aggravated: 0 }, status: incapacitated } } }
  - do: harm
    target: c
    options: { levels: 2, damageType: lethal, soak: false }
    expect: { cast: { c: { conditions: { dead: true } } } }
