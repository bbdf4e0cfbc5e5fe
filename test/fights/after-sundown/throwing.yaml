format: 1
title: Bigger things are easier to throw, and heavy ones do not go far
rules: [AS-49]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { athletics: 1 }, gear: [Hammer, Chair] }
  bo: { side: gang, at: [4, 0] }
  cy: { side: gang, at: [20, 0] }
steps:
  - { do: throw, by: ada, target: cy, with: Chair, expect: { refused: true } }
  - {
      do: throw,
      by: ada,
      target: bo,
      with: Chair,
      dice: { ada.attack: [1, 1, 1, 1, 1, 1, 1] },
      expect: { tests: { ada.attack: [{ threshold: 2 }] } },
    }
  - {
      do: throw,
      by: ada,
      target: cy,
      with: Hammer,
      dice: { ada.attack: [5, 5, 1, 1], cy.soak: [1, 1] },
      expect: { cast: { ada: { gear: [] }, cy: { wounds: [1, 1, 0] } } },
    }
