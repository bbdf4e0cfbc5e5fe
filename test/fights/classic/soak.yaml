format: 1
title: Who soaks what
rules: [CL-36, CL-75, CL-76, CL-77, CL-78, CL-84, CL-E15, CL-R15]
ruleset: classic
units: yd
cast:
  man: { at: [0, 0] }
  vest: { at: [0, 0], gear: [Concealed vest, Leather coat] }
  born: { at: [0, 0], traits: { species: werewolf, rage: 5 } }
  war: { at: [0, 0], traits: { species: werewolf, rage: 5 }, form: war }
  warBorn: { at: [0, 0], traits: { species: werewolf, rage: 5, birthForm: war } }
  claws: { at: [1, 0], traits: { species: werewolf, rage: 5 }, form: war }
steps:
  - do: harm
    target: man
    options: { levels: 1, damageType: lethal, soak: true }
    expect: { cast: { man: { wounds: { bashing: 0, lethal: 1, aggravated: 0 } } } }
  - do: harm
    target: vest
    options: { levels: 2, damageType: lethal, soak: true }
    dice: { vest.soak: [6, 2] }
    expect: { cast: { vest: { wounds: { bashing: 0, lethal: 1, aggravated: 0 } } } }
  - do: harm
    target: vest
    options: { levels: 1, damageType: bashing, soak: true }
    dice: { vest.soak: [2, 2, 2, 6] }
  - do: harm
    target: vest
    options: { levels: 1, damageType: aggravated, soak: true }
    expect: { cast: { vest: { wounds: { bashing: 0, lethal: 1, aggravated: 1 } } } }
  - do: attack
    by: claws
    target: vest
    dice: { claws.attack: [6, 2, 2], claws.damage: [6, 2, 2, 2, 2, 2, 2], vest.soak: [6, 2] }
    expect: { cast: { vest: { wounds: { bashing: 0, lethal: 1, aggravated: 1 } } } }
  - do: harm
    target: born
    options: { levels: 1, damageType: lethal, soak: true, silver: true }
    dice: { born.soak: [2, 2] }
    expect: { cast: { born: { wounds: { bashing: 0, lethal: 1, aggravated: 0 } } } }
  - do: harm
    target: born
    options: { levels: 1, damageType: aggravated, soak: true }
    expect: { cast: { born: { wounds: { bashing: 0, lethal: 1, aggravated: 1 } } } }
  - do: harm
    target: warBorn
    options: { levels: 1, damageType: lethal, soak: true, silver: true }
    expect: { cast: { warBorn: { wounds: { bashing: 0, lethal: 0, aggravated: 1 } } } }
  - do: harm
    target: war
    options: { levels: 1, damageType: aggravated, soak: true }
    dice: { war.soak: [6, 2, 2, 2, 2] }
    expect: { cast: { war: { wounds: { bashing: 0, lethal: 0, aggravated: 0 } } } }
  - do: harm
    target: war
    options: { levels: 8, damageType: lethal, soak: true }
    dice: { war.soak: [6, 9, 2, 3, 1] }
    expect:
      cast:
        { war: { wounds: { bashing: 0, lethal: 6, aggravated: 0 }, level: crippled, woundPenalty: -5, status: dazed } }
