format: 1
title: Someone disarmed in a shared step has the weapon until it ends
rules: [AS-13, AS-34]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { intuition: 0, strength: 3 } }
  bo: { side: gang, at: [1, 0], traits: { intuition: 0 }, gear: [Knife] }
steps:
  - { do: startCombat, dice: &order { ada.initiative: [1, 1], bo.initiative: [1, 1] } }
  - { do: disarm, by: ada, target: bo, dice: { ada.attack: [5, 5, 5] } }
  - { do: attack, by: bo, target: ada, with: Knife, dice: { bo.attack: [1, 1], ada.soak: [5, 5, 5] } }
  - { do: endTurn, dice: *order, expect: { cast: { ada: { gear: [Knife] }, bo: { gear: [] } } } }
