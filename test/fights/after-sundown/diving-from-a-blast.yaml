format: 1
title: A dive in time takes the cover off the damage of a blast
rules: [AS-51]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { intuition: 0 }, gear: [Hand Grenade] }
  bo: { side: gang, at: [15, 0], traits: { intuition: 0 }, state: { shelter: heavyCover } }
steps:
  - { do: startCombat, dice: { ada.initiative: [5, 1], bo.initiative: [1, 1] } }
  - do: grenade
    by: ada
    targets: [bo]
    with: Hand Grenade
    answers: { bo.dive: true }
    dice: { bo.dive: [5, 5], ada.attack: [5, 5, 1], bo.soak: [1, 1] }
    expect: { cast: { bo: { cover: 2, wounds: [3, 3, 0] } } }
  - { do: undo }
  - { do: explosion, targets: [bo], dice: { bo.soak: [1, 1] }, expect: { asked: { bo.dive: true } } }
