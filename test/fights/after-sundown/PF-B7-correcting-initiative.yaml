format: 1
title: A corrected score neither gives nor costs a turn
rules: [AS-12]
ruleset: after-sundown
cast:
  ada: { traits: { intuition: 0 } }
  bo: { traits: { intuition: 0 } }
  cy: { traits: { intuition: 0 } }
  di: { traits: { intuition: 0 } }
steps:
  - do: startCombat
    dice: { ada.initiative: [5, 5], bo.initiative: [5, 1], cy.initiative: [1, 1], di.initiative: [1, 1] }
  - note: Nobody has acted yet
    do: setInitiative
    target: di
    options: { score: 3 }
    expect: { combat: { round: 1, acting: [di] } }
  - { do: endTurn, expect: { combat: { round: 1, acting: [ada] } } }
  - { do: setInitiative, target: di, options: { score: 0 }, expect: { combat: { round: 1, acting: [ada] } } }
  - { do: setInitiative, target: cy, options: { score: 5 }, expect: { combat: { round: 1, acting: [ada] } } }
  - { do: endTurn, expect: { combat: { round: 1, acting: [cy] } } }
  - do: rerollInitiative
    dice: { ada.initiative: [1, 1], bo.initiative: [5, 5], cy.initiative: [1, 1], di.initiative: [5, 1] }
    expect: { combat: { acting: [cy], scores: { ada: 0, bo: 2, cy: 0, di: 1 } } }
  - { do: endTurn, expect: { combat: { round: 1, acting: [bo] } } }
  - do: endTurn
    dice: { ada.initiative: [5, 5], bo.initiative: [1, 1], cy.initiative: [1, 1], di.initiative: [1, 1] }
    expect: { combat: { round: 2 } }
