format: 1
title: "Rate, fire modes and reloading"
rules: [CL-68, CL-69, CL-93]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 3 }, gear: [Derringer, Submachine gun, Buffalo rifle] }
  b: { at: [5, 0] }
steps:
  - do: attack
    by: a
    target: b
    with: Submachine gun
    options: { mode: burst }
    dice: { a.attack: [2, 2, 2, 2, 2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 7 }] }, cast: { a: { loaded: { Submachine gun: 27 } } } }
  - do: attack
    by: a
    target: b
    with: Submachine gun
    options: { mode: automatic }
    dice: { a.attack: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 8 }] }, cast: { a: { loaded: { Submachine gun: 12 } } } }
  - { do: attack, by: a, target: b, with: Submachine gun, options: { mode: automatic }, expect: { refused: true } }
  - { do: attack, by: a, target: b, with: Derringer, options: { mode: burst }, expect: { refused: true } }
  - do: attack
    by: a
    target: b
    with: Buffalo rifle
    dice: { a.attack: [2, 2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] } }
  - { do: attack, by: a, target: b, with: Buffalo rifle, expect: { refused: true } }
  - { do: startCombat, dice: { a.initiative: [9], b.initiative: [2] } }
  - { do: split, by: a, options: { third: shoot } }
  - do: attack
    by: a
    target: b
    with: Submachine gun
    dice: { a.attack: [2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] } }
  - { do: undo }
  - { do: undo }
  - do: reload
    by: a
    with: Buffalo rifle
    expect: { cast: { a: { loaded: { Buffalo rifle: 1 }, actionsLeft: 0 } } }
  - { do: undo }
  # A reload between two shots does not get round Rate 1.
  - { do: reload, by: a, with: Buffalo rifle }
  - { do: endTurn, expect: { combat: { acting: [b] } } }
  - { do: endTurn, dice: { a.initiative: [9], b.initiative: [2] }, expect: { combat: { round: 2, acting: [a] } } }
  - { do: split, by: a, options: { third: other } }
  - do: attack
    by: a
    target: b
    with: Buffalo rifle
    dice: { a.attack: [2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] } }
  - { do: reload, by: a, with: Buffalo rifle }
  - do: attack
    by: a
    target: b
    with: Buffalo rifle
    expect: { refused: true, cast: { a: { actionsLeft: 1, loaded: { Buffalo rifle: 1 } } } }
