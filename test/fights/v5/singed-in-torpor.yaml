format: 1
title: Only Aggravated fire destroys in torpor
ruleset: v5
rules: [V5-80]
cast: { v: { health: { aggravated: 5 } } }
steps:
  - do: harm
    target: v
    options: { harm: fire, damageType: superficial }
    expect: { cast: { v: { conditions: { torpor: true, dead: false } } } }
  - { do: harm, target: v, options: { harm: fire }, expect: { cast: { v: { conditions: { dead: true } } } } }
