format: 1
title: Tunnel Vision picks one foe, whatever the Combat skill
ruleset: after-sundown
rules: [AS-27]
cast:
  ada: { side: a, at: [0, 0], traits: { combat: 3 }, advantages: [Tunnel Vision] }
  bo: { side: b, at: [1, 0] }
  cy: { side: b, at: [0, 1] }
steps:
  - {
      do: startCombat,
      dice: { ada.initiative: [1, 1, 1, 1], bo.initiative: [1, 1, 1, 1], cy.initiative: [1, 1, 1, 1] },
    }
  - { do: pickFoes, by: ada, targets: [bo, cy], expect: { refused: true } }
  - { do: pickFoes, by: ada, targets: [bo], expect: { refused: false } }
