format: 1
title: Running past a foe is leaving close combat with them
rules: [AS-52]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { intuition: 0 } }
  bo: { side: gang, at: [-5, 1], traits: { intuition: 0 } }
steps:
  - { do: startCombat, dice: { ada.initiative: [5, 1], bo.initiative: [1, 1] } }
  - { do: move, by: bo, to: [5, 1], teleport: true }
  - { do: attack, by: ada, target: bo, expect: { refused: true } }
  - { do: undo }
  - { do: move, by: bo, to: [5, 1] }
  - do: attack
    by: ada
    target: bo
    dice: { ada.attack: [1, 1] }
    expect: { tests: { ada.attack: [{ threshold: 0 }] } }
  - { do: undo }
  - note: She catches him and he ends up at her side
    do: abduct
    by: ada
    target: bo
    dice: { ada.attack: [5, 5] }
    expect: { cast: { bo: { at: [1, 1, 0], conditions: { abducted: true } } } }
