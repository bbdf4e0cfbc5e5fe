format: 1
title: Leaving close combat is free to hit for the round, unless an ally steps in
rules: [AS-52]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { intuition: 0 }, gear: [Knife] }
  bo: { side: gang, at: [1, 0], traits: { intuition: 0 } }
  cy: { side: gang, at: [0, 1], traits: { intuition: 0 } }
steps:
  - { do: startCombat, dice: &order { ada.initiative: [5, 1], bo.initiative: [1, 1], cy.initiative: [1, 1] } }
  - { do: move, by: bo, to: [8, 0] }
  - {
      do: attack,
      by: ada,
      target: bo,
      with: Knife,
      dice: { ada.attack: [1, 1], bo.soak: [5, 1] },
      expect: { tests: { ada.attack: [{ threshold: 0 }] }, cast: { bo: { wounds: [1, 1, 0] } } },
    }
  - {
      do: attack,
      by: ada,
      target: bo,
      with: Knife,
      answers: { cy.takeBlow: true },
      dice: { ada.attack: [1, 1], cy.soak: [1, 1] },
      expect: { cast: { bo: { wounds: [1, 1, 0] }, cy: { wounds: [3, 3, 0] } } },
    }
  - { do: endTurn }
  - { do: endTurn, dice: *order }
  - { do: attack, by: ada, target: bo, with: Knife, expect: { refused: true } }
