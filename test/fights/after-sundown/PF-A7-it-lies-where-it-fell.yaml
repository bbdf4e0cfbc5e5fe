format: 1
title: A weapon that is shot away or thrown lies where it fell
rules: [AS-34, AS-49]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { agility: 4 }, gear: [Heavy Pistol, Hammer] }
  bo: { side: gang, at: [8, 0], gear: [Light Pistol] }
steps:
  - { do: disarm, by: ada, target: bo, with: Heavy Pistol, dice: { ada.attack: [5, 5, 5, 5] } }
  - { do: pickUp, by: ada, target: bo, expect: { refused: true } }
  - { do: move, by: bo, to: [14, 0] }
  - { do: pickUp, by: bo, expect: { refused: true } }
  - { do: move, by: ada, to: [7, 0] }
  - { do: pickUp, by: ada, target: bo, expect: { cast: { ada: { gear: [Heavy Pistol, Hammer, Light Pistol] } } } }
  - { do: throw, by: ada, target: bo, with: Hammer, dice: { ada.attack: [1, 1, 1, 1, 1] } }
  - { do: pickUp, by: ada, expect: { refused: true } }
  - { do: pickUp, by: bo, target: ada, expect: { cast: { bo: { gear: [Hammer], conditions: { prone: false } } } } }
