format: 1
title: Two tries, from the next round, against the abductor's hits
rules: [AS-33, AS-53]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { strength: 3, agility: 1, intuition: 0 } }
  bo: { side: gang, at: [1, 0], traits: { strength: 1, intuition: 0, larceny: 1 } }
  cy: { side: gang, at: [9, 9], traits: { strength: 3, agility: 0, intuition: 0 }, conditions: [netted, handcuffed] }
steps:
  - {
      do: untangle,
      by: cy,
      dice: { cy.untangle: [5, 5, 1] },
      expect: { tests: { cy.untangle: [{ threshold: 2 }] }, cast: { cy: { conditions: { netted: false } } } },
    }
  - {
      do: untangle,
      by: cy,
      dice: { cy.untangle: [5, 5, 1] },
      expect: { tests: { cy.untangle: [{ threshold: 3 }] }, cast: { cy: { conditions: { handcuffed: true } } } },
    }
  - { do: lockOn, by: bo, target: ada }
  - { do: startCombat, dice: { ada.initiative: [5], bo.initiative: [1, 1] } }
  - {
      do: abduct,
      by: ada,
      target: bo,
      dice: { ada.attack: [5, 5, 1] },
      expect: { cast: { bo: { lockedOn: null, conditions: { abducted: true } } } },
    }
  - { do: move, by: ada, to: [0, 3], expect: { cast: { bo: { at: [1, 3, 0] } } } }
  - { do: endTurn }
  - { do: untangle, by: bo, expect: { refused: true } }
  - { do: endTurn, dice: { ada.initiative: [1], bo.initiative: [5, 1] } }
  - {
      do: untangle,
      by: bo,
      dice: { bo.untangle: [5, 1, 1] },
      expect: { tests: { bo.untangle: [{ threshold: 2, success: false }] } },
    }
  - { do: endCombat }
  - { do: untangle, by: bo, dice: { bo.untangle: [5, 1, 1] } }
  - { do: untangle, by: bo, expect: { refused: true } }
  - {
      do: end,
      by: ada,
      target: bo,
      options: { what: hold },
      expect: { cast: { bo: { conditions: { abducted: false } } } },
    }
  - { do: undo }
  - { do: harm, target: ada, options: { damage: 4 }, expect: { cast: { bo: { conditions: { abducted: false } } } } }
