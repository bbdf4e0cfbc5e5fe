format: 1
title: Two dodges from one split, and a dive in bonds
rules: [CL-41, CL-52, CL-R17, CL-R20]
ruleset: classic
units: yd
scene: { terrain: dive }
cast:
  a: { traits: { firearms: 1, dodge: 3 }, gear: [Service pistol] }
  tied: { at: [10, 0], conditions: [restrained] }
steps:
  - { do: startCombat, dice: { a.initiative: [9], tied.initiative: [1] } }
  - { do: split, by: a, options: { first: dodge, second: dodge }, expect: { refused: true } }
  - { do: coverFire, by: a, target: tied, with: Service pistol, dice: { a.coverFire: [9, 2, 2] } }
  - { do: endTurn }
  - note: Cover is a yard away, and out of reach.
    do: dive
    by: tied
    expect: { cast: { tied: { cover: none, conditions: { prone: true, pinned: false } } } }
