format: 1
title: A hold ends when the two are parted, and does not come back
rules: [AS-33]
ruleset: after-sundown
cast:
  ada: { side: band, at: [5, 5], traits: { strength: 3 } }
  bo: { side: gang, at: [4, 5] }
steps:
  - { do: abduct, by: ada, target: bo, dice: { ada.attack: [5, 5, 5] } }
  - { do: move, by: bo, to: [15, 5], expect: { refused: true } }
  - { do: stance, by: bo, options: { pace: rapidJog }, expect: { refused: true } }
  - { do: move, by: bo, to: [15, 5], force: true, expect: { cast: { bo: { conditions: { abducted: false } } } } }
  - { do: move, by: bo, to: [4, 5], expect: { cast: { bo: { conditions: { abducted: false } } } } }
  - { do: abduct, by: ada, target: bo, dice: { ada.attack: [5, 5, 5] } }
  - do: move
    by: ada
    to: [15, 5]
    teleport: true
    expect: { cast: { bo: { at: [4, 5, 0], conditions: { abducted: false } } } }
