format: 1
title: Suppression outlasts the round's end, and stops a runner where he stood
rules: [AS-31]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { intuition: 0 }, gear: [Heavy Pistol, Crossbow] }
  bo: { side: gang, at: [4, 0], traits: { intuition: 0 }, cover: 2 }
  cy: { side: gang, at: [4, 1], traits: { intuition: 0 }, cover: 2 }
steps:
  - { do: startCombat, dice: { ada.initiative: [5, 1], bo.initiative: [1, 1], cy.initiative: [1, 1] } }
  - { do: suppress, by: ada, targets: [bo, cy], with: Crossbow, expect: { refused: true } }
  - { do: suppress, by: ada, targets: [bo, cy], with: Heavy Pistol }
  - { do: move, by: cy, to: [4, 2], options: { cover: 2 }, expect: { cast: { cy: { cover: 2 } } } }
  - { do: endTurn }
  - { do: endTurn, dice: { ada.initiative: [5, 1], bo.initiative: [5, 5], cy.initiative: [1, 1] } }
  - {
      do: move,
      by: bo,
      to: [9, 0],
      dice: { ada.attack: [5, 1], bo.soak: [1, 1] },
      expect:
        {
          tests: { ada.attack: [{ threshold: 1 }] },
          cast: { bo: { at: [4, 0, 0], conditions: { incapacitated: true } } },
        },
    }
  - { do: endTurn, expect: { combat: { acting: [ada] } } }
  - { do: move, by: cy, to: [9, 0], expect: { cast: { cy: { at: [9, 0, 0], cover: 0 } } } }
