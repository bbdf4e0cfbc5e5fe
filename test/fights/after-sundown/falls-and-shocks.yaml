format: 1
title: Armour soaks neither
rules: [AS-55]
ruleset: after-sundown
cast:
  ada: { traits: { athletics: 1 }, gear: [Riot Gear], powers: [Revive the Flesh] }
  bo: { gear: [Riot Gear] }
  cy: {}
steps:
  - {
      do: fall,
      target: ada,
      options: { height: 10 },
      dice: { ada.fall: [5, 5, 1], ada.soak: [5, 1] },
      expect: { cast: { ada: { wounds: [3, 3, 0] } } },
    }
  - {
      do: fall,
      target: bo,
      options: { height: 4 },
      dice: { bo.fall: [5, 1] },
      expect: { cast: { bo: { wounds: [3, 0, 0] } } },
    }
  - { do: shock, target: bo, dice: { bo.shock: [5], bo.soak: [5, 1] }, expect: { cast: { bo: { wounds: [6, 0, 0] } } } }
  - {
      do: shock,
      target: cy,
      options: { current: lightning },
      dice: { cy.shock: [4], cy.soak: [5, 5] },
      expect: { cast: { cy: { wounds: [6, 6, 0] } } },
    }
