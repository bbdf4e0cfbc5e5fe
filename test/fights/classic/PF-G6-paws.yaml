format: 1
title: "A wolf has no hands for a weapon"
rules: [CL-84, CL-72]
ruleset: classic
units: yd
seed: 1
cast:
  a:
    { form: wolf, traits: { species: werewolf, firearms: 1, rage: 2 }, gear: [{ name: Six-shooter, loaded: 5 }, Knife] }
  dire: { form: direWolf, traits: { species: werewolf }, gear: [Six-shooter] }
  b: { at: [1, 0] }
steps:
  - { do: attack, by: a, target: b, with: Six-shooter, expect: { refused: true } }
  - { do: attack, by: a, target: b, with: Knife, expect: { refused: true } }
  - { do: attack, by: dire, target: b, with: Six-shooter, expect: { refused: true } }
  - { do: aim, by: a, target: b, with: Six-shooter, expect: { refused: true } }
  - { do: coverFire, by: a, target: b, with: Six-shooter, expect: { refused: true } }
  - { do: reload, by: a, with: Six-shooter, expect: { refused: true } }
  - {
      do: attack,
      by: a,
      target: b,
      dice: { a.attack: [2, 2, 2, 2] },
      expect: { tests: { a.attack: [{ difficulty: 5 }] } },
    }
  - { do: shift, by: a, options: { form: war, useRage: true } }
  - { do: aim, by: a, target: b, with: Six-shooter, expect: { cast: { a: { aimingAt: b } } } }
  - { do: shift, by: a, options: { form: wolf, useRage: true }, expect: { cast: { a: { aimingAt: null } } } }
