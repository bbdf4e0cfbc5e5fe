format: 1
title: A Dodge made last in a round holds through the next turn of whoever has had none since
rules: [AS-50]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { intuition: 0 }, gear: [Light Pistol] }
  bo: { side: gang, at: [4, 0], traits: { intuition: 0 } }
  cy: { side: band, at: [0, 1], traits: { intuition: 0 }, gear: [Light Pistol] }
steps:
  - { do: startCombat, dice: { ada.initiative: [5, 5], bo.initiative: [5, 1], cy.initiative: [1, 1] } }
  - { do: endTurn }
  - { do: dodge, by: bo, dice: { bo.dodge: [5, 5] } }
  - { do: endTurn }
  - { do: endTurn, dice: { ada.initiative: [1, 1], bo.initiative: [5, 5], cy.initiative: [5, 1] } }
  - { do: endTurn }
  - do: attack
    by: cy
    target: bo
    with: Light Pistol
    dice: { cy.attack: [1, 1] }
    expect: { tests: { cy.attack: [{ threshold: 1 }] } }
  - { do: endTurn }
  - do: attack
    by: ada
    target: bo
    with: Light Pistol
    dice: { ada.attack: [1, 1] }
    expect: { tests: { ada.attack: [{ threshold: 2 }] } }
  - { do: endTurn, dice: { ada.initiative: [5, 5], bo.initiative: [5, 1], cy.initiative: [1, 1] } }
  - do: attack
    by: ada
    target: bo
    with: Light Pistol
    dice: { ada.attack: [1, 1] }
    expect: { tests: { ada.attack: [{ threshold: 1 }] } }
