format: 1
title: The victim picks whom to resist
rules: [AS-27, AS-28]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { agility: 3, intuition: 0 } }
  bo: { side: gang, at: [1, 0], traits: { agility: 1, intuition: 0 } }
  cy: { side: gang, at: [0, 1], traits: { agility: 1, intuition: 0 } }
steps:
  - { do: startCombat, dice: { ada.initiative: [1, 1, 1], bo.initiative: [5], cy.initiative: [5] } }
  - { do: pickFoes, by: ada, targets: [bo, cy], expect: { refused: true } }
  - { do: pickFoes, by: ada, targets: [cy] }
  - {
      do: attack,
      by: bo,
      target: ada,
      dice: { bo.attack: [1] },
      expect: { tests: { bo.attack: [{ threshold: 0 }] }, cast: { ada: { wounds: [0, 0, 0] } } },
    }
  - {
      do: attack,
      by: cy,
      target: ada,
      options: { fellows: 0 },
      dice: { cy.attack: [1, 1] },
      expect: { tests: { cy.attack: [{ threshold: 2 }] } },
    }
