format: 1
title: Whoever loses the first turn to a new card still gets the recovery roll when theirs comes
rules: [SW-80, SW-104]
ruleset: savage
units: in
cell: 1
cast:
  ada: { side: a, wildCard: true }
  bo: { side: b, at: [5, 0] }
steps:
  - { do: startCombat, dice: { ada.card: [1], bo.card: [30] } }
  - { do: redraw, by: ada, dice: { ada.card: [50] }, expect: { combat: { acting: [ada] } } }
  - { do: afflict, target: bo, options: { affliction: shaken } }
  - { do: endTurn, dice: { bo.recover: [5] }, expect: { cast: { bo: { conditions: { shaken: false } } } } }
