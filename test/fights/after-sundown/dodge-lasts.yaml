format: 1
title: A Dodge holds until the dodger's turn in the next round
rules: [AS-50]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { intuition: 0 }, gear: [Light Pistol] }
  bo: { side: gang, at: [4, 0], traits: { intuition: 0, athletics: 1 }, pace: rapidJog }
steps:
  - { do: startCombat, dice: &order { ada.initiative: [5, 1], bo.initiative: [1, 1] } }
  - { do: endTurn }
  - { do: dodge, by: bo, dice: { bo.dodge: [5, 5, 5] } }
  - { do: endTurn, dice: *order }
  - {
      do: attack,
      by: ada,
      target: bo,
      with: Light Pistol,
      dice: { ada.attack: [1, 1] },
      expect: { tests: { ada.attack: [{ threshold: 3 }] } },
    }
  - { do: endTurn }
  - { do: endTurn, dice: *order }
  - {
      do: attack,
      by: ada,
      target: bo,
      with: Light Pistol,
      dice: { ada.attack: [1, 1] },
      expect: { tests: { ada.attack: [{ threshold: 1 }] } },
    }
