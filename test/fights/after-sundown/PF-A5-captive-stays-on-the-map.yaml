format: 1
title: A captive is not carried over the edge of the map
rules: [AS-33]
ruleset: after-sundown
bounds: [0, 0, 20, 20]
cast:
  ada: { side: band, at: [5, 5], traits: { strength: 3 } }
  bo: { side: gang, at: [4, 5] }
steps:
  - { do: abduct, by: ada, target: bo, dice: { ada.attack: [5, 5, 5] } }
  - { do: move, by: ada, to: [0, 5], expect: { cast: { bo: { at: [0, 5, 0], conditions: { abducted: true } } } } }
