format: 1
title: Reeling at half again over Stamina
rules: [CL-35, CL-E14, CL-R14]
ruleset: classic
units: yd
settings: { reeling: ratio }
cast:
  s2: { at: [0, 0], traits: { stamina: 2 } }
  s3: { at: [0, 0], traits: { stamina: 3 } }
  s4: { at: [0, 0], traits: { stamina: 4 } }
  s5: { at: [0, 0], traits: { stamina: 5 } }
steps:
  - do: harm
    target: s2
    options: { levels: 3, damageType: lethal, soak: false }
    expect: { cast: { s2: { status: prone stunned } } }
  - { do: undo }
  - do: harm
    target: s4
    options: { levels: 5, damageType: lethal, soak: false }
    expect: { cast: { s4: { status: stunned } } }
