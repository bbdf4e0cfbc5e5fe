format: 1
title: Waiting goes after the one who is targeted, and a holder who says no holds
rules: [AS-14, AS-35]
ruleset: after-sundown
cast:
  ada: { traits: { intuition: 0 } }
  bo: { traits: { intuition: 0 } }
  cy: { traits: { intuition: 0 } }
steps:
  - { do: lockOn, by: cy, target: ada }
  - { do: startCombat, dice: { ada.initiative: [5, 5], bo.initiative: [5, 1], cy.initiative: [1, 1] } }
  - { do: wait, by: ada, target: bo, expect: { combat: { acting: [bo] } } }
  - { do: endTurn, expect: { combat: { acting: [ada] } } }
  - do: dodge
    by: ada
    answers: { cy.lockOn: false }
    dice: { ada.dodge: [1, 1] }
    expect: { cast: { cy: { lockedOn: ada } } }
