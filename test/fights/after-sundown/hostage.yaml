format: 1
title: A failed Feint puts the hostage at risk, and an opening closes after the next turn
rules: [AS-36]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { intuition: 0 } }
  bo: { side: gang, at: [1, 0], gear: [Knife] }
  cy: { side: band, at: [3, 0], traits: { agility: 1, intuition: 0 } }
steps:
  - { do: lockOn, by: bo, target: cy, with: Knife }
  - {
      do: feint,
      by: ada,
      target: bo,
      answers: { bo.lockOn: true },
      dice: { ada.feint: [1], bo.feint: [1], bo.attack: [5, 1], cy.soak: [5, 1] },
      expect: { cast: { cy: { wounds: [1, 1, 0] } } },
    }
  - { do: startCombat, dice: &order { ada.initiative: [5, 1], bo.initiative: [1, 1, 1, 1], cy.initiative: [1] } }
  - { do: feint, by: ada, target: bo, dice: { ada.feint: [5], bo.feint: [1] } }
  - { do: endTurn }
  - { do: endTurn, dice: *order }
  - {
      do: attack,
      by: ada,
      target: bo,
      options: { fellows: 0 },
      dice: { ada.attack: [1, 1] },
      expect: { tests: { ada.attack: [{ threshold: 0 }] } },
    }
  - { do: undo }
  - { do: endTurn }
  - { do: endTurn, dice: *order }
  - {
      do: attack,
      by: ada,
      target: bo,
      options: { fellows: 0 },
      dice: { ada.attack: [1, 1] },
      expect: { tests: { ada.attack: [{ threshold: 1 }] } },
    }
