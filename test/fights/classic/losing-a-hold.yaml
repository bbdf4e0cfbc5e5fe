format: 1
title: A hold ends when the holder walks off, is Stunned or goes down
rules: [CL-71]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0] }
  b: { at: [1, 0] }
  wolf: { at: [1, 1], traits: { species: werewolf, stamina: 4, strength: 5 }, form: wolf }
steps:
  - { do: grapple, by: a, target: b, dice: { a.attack: [6, 2] }, expect: { cast: { b: { heldBy: a } } } }
  - { do: move, by: a, to: [2, 0], expect: { cast: { b: { heldBy: a } } } }
  - { do: move, by: a, to: [6, 0], expect: { cast: { b: { heldBy: null } } } }
  - { do: undo }
  - { do: harm, target: a, options: { levels: 3 }, expect: { cast: { a: { status: stunned }, b: { heldBy: null } } } }
  - { do: endScene, expect: { cast: { a: { status: "" }, b: { heldBy: null } } } }
  - { do: harm, target: wolf, options: { levels: 6, soak: false } }
  - { do: grapple, by: wolf, target: b, dice: { wolf.attack: [6] }, expect: { cast: { b: { heldBy: wolf } } } }
  - {
      do: harm,
      target: wolf,
      options: { levels: 1, soak: false },
      expect: { cast: { wolf: { level: incapacitated } } },
    }
  - { do: regenerate, by: wolf, expect: { cast: { wolf: { level: crippled }, b: { heldBy: null } } } }
