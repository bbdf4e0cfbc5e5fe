format: 1
title: Suppression holds through the first turn of whoever has had none, and no longer
rules: [AS-31]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { intuition: 0 }, gear: [Light Pistol] }
  bo: { side: gang, at: [4, 0], traits: { intuition: 0 }, cover: 2, gear: [Light Pistol] }
steps:
  - { do: startCombat, dice: { ada.initiative: [1, 1], bo.initiative: [5, 1] } }
  - { do: endTurn }
  - { do: suppress, by: ada, targets: [bo], with: Light Pistol }
  - { do: endTurn, dice: { ada.initiative: [1, 1], bo.initiative: [1, 1] } }
  - note: Lighter cover is other cover
    do: stance
    by: bo
    options: { cover: 1 }
    dice: { ada.attack: [1, 1] }
    expect: { tests: { ada.attack: [{ threshold: 1 }] } }
  - { do: undo }
  - { do: endTurn, by: bo }
  - { do: stance, by: bo, options: { cover: 0 }, expect: { cast: { bo: { cover: 0, wounds: [0, 0, 0] } } } }
  - { do: fireSuppression, by: ada, target: bo, expect: { refused: true } }
