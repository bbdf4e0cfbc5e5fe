format: 1
title: Sight returns when both wounds to the eyes have healed
rules: [CL-22, CL-86, CL-91]
ruleset: classic
units: yd
cast:
  a: { traits: { firearms: 1 }, gear: [Derringer] }
  wolf: { at: [5, 0], traits: { species: werewolf }, form: wolf }
steps:
  - &shot
    do: attack
    by: a
    target: wolf
    with: Derringer
    options: { location: eye }
    dice: { a.attack: [10, 2, 2], a.damage: [6, 2, 2, 2, 2, 2], wolf.soak: [2, 2, 2, 2] }
  - <<: *shot
    dice: { a.attack: [10, 2, 2, 2, 2], a.damage: [6, 2, 2, 2, 2, 2], wolf.soak: [2, 2, 2, 2] }
  - { do: regenerate, by: wolf, expect: { cast: { wolf: { wounds: { lethal: 1 }, conditions: { blinded: true } } } } }
  - { do: regenerate, by: wolf, expect: { cast: { wolf: { conditions: { blinded: false } } } } }
