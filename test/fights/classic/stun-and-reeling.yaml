format: 1
title: How hard a hit must be
rules: [CL-34, CL-35, CL-E14, CL-R13, CL-R14]
ruleset: classic
units: yd
cast:
  s2: { at: [0, 0], traits: { stamina: 2 } }
  s3: { at: [0, 0], traits: { stamina: 3 } }
  s4: { at: [0, 0], traits: { stamina: 4 } }
  s5: { at: [0, 0], traits: { stamina: 5 } }
steps:
  - do: harm
    target: s3
    options: { levels: 3, damageType: lethal, soak: false }
    expect: { cast: { s3: { status: "" } } }
  - { do: undo }
  - do: harm
    target: s3
    options: { levels: 4, damageType: lethal, soak: false }
    expect: { cast: { s3: { status: stunned } } }
  - { do: undo }
  - do: harm
    target: s3
    options: { levels: 5, damageType: lethal, soak: false }
    expect: { cast: { s3: { status: prone stunned } } }
  - { do: undo }
  - do: harm
    target: s2
    options: { levels: 3, damageType: lethal, soak: false }
    expect: { cast: { s2: { status: stunned } } }
  - { do: undo }
  - do: harm
    target: s4
    options: { levels: 5, damageType: lethal, soak: false }
    expect: { cast: { s4: { status: stunned } } }
  - { do: undo }
  - do: harm
    target: s4
    options: { levels: 6, damageType: lethal, soak: false }
    expect: { cast: { s4: { status: prone stunned } } }
  - { do: undo }
  - do: harm
    target: s5
    options: { levels: 6, damageType: lethal, soak: false }
    expect: { cast: { s5: { status: stunned } } }
  - { do: undo }
  # Only what gets past soak counts.
  - do: harm
    target: s3
    options: { levels: 4, damageType: bashing, soak: true }
    dice: { s3.soak: [6, 2, 2] }
    expect: { cast: { s3: { status: "", wounds: { bashing: 3, lethal: 0, aggravated: 0 } } } }
