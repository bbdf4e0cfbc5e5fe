format: 1
title: A dive must beat the attacker's initiative, and costs half the next turn
rules: [AS-51]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { intuition: 0 }, gear: [Light Pistol] }
  bo: { side: gang, at: [4, 0], traits: { intuition: 0 }, state: { shelter: heavyCover } }
  cy: { side: gang, at: [4, 1], traits: { intuition: 0 }, pace: drainingSprint }
steps:
  - { do: startCombat, dice: { ada.initiative: [5, 1], bo.initiative: [1, 1], cy.initiative: [1, 1] } }
  - {
      do: attack,
      by: ada,
      target: bo,
      with: Light Pistol,
      answers: { bo.dive: true },
      dice: { bo.dive: [5, 5], ada.attack: [1, 1] },
      expect: { tests: { ada.attack: [{ threshold: 3 }] } },
    }
  - { do: dive, by: cy, dice: { cy.dive: [5, 1] }, expect: { cast: { cy: { cover: 0 } } } }
  - { do: endTurn, expect: { cast: { cy: { cover: 1 } } } }
  - { do: dodge, by: bo, expect: { refused: true } }
  - { do: feint, by: bo, target: ada, dice: { bo.feint: [1] } }
