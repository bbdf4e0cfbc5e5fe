format: 1
title: "Fists, feet, claws and teeth"
rules: [CL-70, CL-73, CL-74, CL-75, CL-76, CL-79, CL-84, CL-E21, CL-R21]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { strength: 3 } }
  war: { at: [0, 0], traits: { species: werewolf, rage: 5 }, form: war }
  wolf: { at: [0, 0], traits: { species: werewolf, rage: 5 }, form: wolf }
  near: { at: [0, 0], traits: { species: werewolf, rage: 5 }, form: nearHuman }
  dire: { at: [0, 0], traits: { species: werewolf, rage: 5 }, form: direWolf }
  b: { at: [1, 0] }
steps:
  - do: attack
    by: a
    target: b
    dice: { a.attack: [6, 6], a.damage: [6, 7, 8, 1], b.soak: [9, 1] }
    expect:
      cast: { b: { wounds: { bashing: 2, lethal: 0, aggravated: 0 }, level: hurt, woundPenalty: -1, status: "" } }
  - { do: undo }
  - do: attack
    by: a
    target: b
    options: { strike: kick }
    dice: { a.attack: [10, 2], a.damage: [6, 2, 2, 2], b.soak: [2, 2] }
    expect:
      tests: { a.attack: [{ difficulty: 7 }] }
      cast: { b: { wounds: { bashing: 1, lethal: 0, aggravated: 0 } } }
  - do: attack
    by: war
    target: b
    options: { strike: claw }
    dice: { war.attack: [10, 2, 2], war.damage: [6, 2, 2, 2, 2, 2, 2] }
    expect:
      tests: { war.attack: [{ difficulty: 6 }] }
      cast: { b: { wounds: { bashing: 1, lethal: 0, aggravated: 1 } } }
  - do: attack
    by: wolf
    target: b
    options: { strike: bite }
    dice: { wolf.attack: [10, 2, 2, 2], wolf.damage: [6, 2, 2, 2] }
    expect:
      tests: { wolf.attack: [{ difficulty: 5 }] }
      cast: { b: { wounds: { bashing: 1, lethal: 0, aggravated: 2 } } }
  - do: attack
    by: wolf
    target: b
    options: { strike: claw }
    dice: { wolf.attack: [10, 2, 2, 2], wolf.damage: [6, 2, 2, 2], b.soak: [2, 2] }
    expect:
      tests: { wolf.attack: [{ difficulty: 6 }] }
      cast: { b: { wounds: { bashing: 2, lethal: 0, aggravated: 2 } } }
  - do: attack
    by: dire
    target: b
    options: { strike: claw }
    dice: { dire.attack: [10, 2, 2, 2], dire.damage: [6, 2, 2, 2, 2, 2] }
    expect:
      tests: { dire.attack: [{ difficulty: 6 }] }
      cast: { b: { wounds: { bashing: 2, lethal: 0, aggravated: 3 } } }
  - do: attack
    by: near
    target: b
    options: { strike: punch }
    dice: { near.attack: [10, 2], near.damage: [6, 2, 2, 2], b.soak: [2, 2] }
    expect:
      tests: { near.attack: [{ difficulty: 6 }] }
      cast: { b: { wounds: { bashing: 3, lethal: 0, aggravated: 3 } } }
  - { do: attack, by: near, target: b, options: { strike: bite }, expect: { refused: true } }
  - { do: attack, by: a, target: b, options: { strike: claw }, expect: { refused: true } }
