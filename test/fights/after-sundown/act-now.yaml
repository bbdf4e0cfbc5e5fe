format: 1
title: Waiting to the end, and coming back early
rules: [AS-14]
ruleset: after-sundown
cast:
  ada: { traits: { agility: 1 } }
  bo: { traits: { agility: 1 } }
  cy: { traits: { agility: 1 } }
steps:
  - { do: startCombat, dice: { ada.initiative: [5, 5, 1], bo.initiative: [5, 1, 1], cy.initiative: [1, 1, 1] } }
  - { do: wait, by: ada, expect: { combat: { acting: [bo] } } }
  - { do: wait, by: bo, expect: { combat: { acting: [cy] } } }
  - { do: actNow, by: bo }
  - { do: endTurn, by: cy, expect: { combat: { acting: [bo] } } }
  - { do: wait, by: bo, target: cy, expect: { refused: true } }
  - { do: endTurn, by: bo, expect: { combat: { round: 1, acting: [ada] } } }
