format: 1
title: Extra actions come after the normal turns
rules: [CL-82, CL-E23]
ruleset: classic
units: yd
cast:
  w: { at: [0, 0], traits: { species: werewolf, rage: 5 }, rageSpent: 1 }
  b: { at: [1, 0] }
steps:
  - { do: startCombat, dice: { w.initiative: [9], b.initiative: [1] } }
  - { do: rageActions, by: w, options: { actions: 4 }, expect: { refused: true } }
  - { do: rageActions, by: w, options: { actions: 3 }, expect: { cast: { w: { actionsLeft: 4 } } } }
  - { do: undo }
  - { do: rageActions, by: w, options: { actions: 2 }, expect: { cast: { w: { rageLeft: 2, actionsLeft: 3 } } } }
  - { do: split, by: w, expect: { refused: true } }
  - do: attack
    by: w
    target: b
    dice: { w.attack: [2, 2] }
    expect: { tests: { w.attack: [{ difficulty: 6 }] } }
  - { do: attack, by: w, target: b, expect: { refused: true } }
  - { do: endTurn, expect: { combat: { acting: [b] } } }
  - { do: rageActions, by: w, expect: { refused: true } }
  - { do: endTurn, expect: { combat: { round: 1, pass: 1, acting: [w] } } }
  - do: attack
    by: w
    target: b
    dice: { w.attack: [2, 2] }
    expect: { tests: { w.attack: [{ difficulty: 6 }] } }
  - { do: attack, by: w, target: b, expect: { refused: true } }
  - { do: endTurn, expect: { combat: { round: 1, pass: 2, acting: [w] } } }
  - do: attack
    by: w
    target: b
    dice: { w.attack: [2, 2] }
    expect: { tests: { w.attack: [{ difficulty: 6 }] } }
  - do: endTurn
    dice: { w.initiative: [1], b.initiative: [9] }
    answers: { w.rageActions: 1 }
    expect: { cast: { w: { rageLeft: 1, actionsLeft: 2 } }, combat: { round: 2, acting: [b] } }
  # A Rage action can be a dodge, which leaves the normal turn.
  - do: attack
    by: b
    target: w
    dice: { b.attack: [6, 2], w.dodge: [6, 6] }
    answers: { w.defend: dodge, w.how: [rage, 1, plain] }
    expect: { cast: { w: { actionsLeft: 1, willpowerLeft: 5 } } }
  - { do: endTurn, expect: { combat: { acting: [w] } } }
  - do: attack
    by: w
    target: b
    dice: { w.attack: [2, 2] }
    expect: { tests: { w.attack: [{ difficulty: 6 }] } }
  - { do: endTurn, dice: { w.initiative: [9], b.initiative: [1] }, expect: { combat: { round: 3, acting: [w] } } }
