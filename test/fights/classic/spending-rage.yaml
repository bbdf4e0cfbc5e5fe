format: 1
title: "Rage against Stun and pain, and frenzy"
rules: [CL-83, CL-88, CL-80]
ruleset: classic
units: yd
cast:
  w: { at: [0, 0], traits: { species: werewolf, rage: 5, brawl: 3 }, wounds: { aggravated: 4 }, conditions: [stunned] }
  b: { at: [1, 0] }
steps:
  - { do: startCombat, dice: { w.initiative: [9], b.initiative: [1] }, expect: { combat: { acting: [w] } } }
  - { do: attack, by: w, target: b, expect: { refused: true } }
  - { do: shakeOff, by: w, expect: { cast: { w: { status: "", rageLeft: 4 } } } }
  - { do: ignorePain, by: w, expect: { cast: { w: { woundPenalty: 0, rageLeft: 3 } } } }
  - do: attack
    by: w
    target: b
    dice: { w.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { w.attack: [{ difficulty: 6 }] } }
  - { do: endTurn, expect: { combat: { acting: [b] } } }
  - do: endTurn
    dice: { w.initiative: [9], b.initiative: [1] }
    expect: { cast: { w: { woundPenalty: -2 } }, combat: { round: 2, acting: [w] } }
  - do: shift
    by: w
    options: { form: wolf, useRage: true }
    expect: { cast: { w: { form: wolf, rageLeft: 2, actionsLeft: 1 } } }
  - { do: frenzy, by: w, dice: { w.rage: [6, 6, 6, 2, 2] }, expect: { cast: { w: { status: "" } } } }
  - do: frenzy
    by: w
    options: { difficulty: 5 }
    dice: { w.rage: [6, 6, 5, 5, 2] }
    expect: { cast: { w: { status: frenzy, woundPenalty: 0 } } }
  - { do: frenzy, by: b, expect: { refused: true } }
  - { do: endCombat }
  - { do: endScene, expect: { cast: { w: { status: "" } } } }
