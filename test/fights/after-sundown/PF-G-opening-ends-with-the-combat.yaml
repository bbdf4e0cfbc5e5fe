format: 1
title: A Feint's opening does not outlive the combat that it was made in
rules: [AS-36]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { intuition: 0 } }
  bo: { side: gang, at: [1, 0], traits: { intuition: 0 } }
steps:
  - { do: startCombat, dice: { ada.initiative: [5, 1], bo.initiative: [1, 1] } }
  - { do: feint, by: ada, target: bo, dice: { ada.feint: [5] } }
  - { do: endCombat }
  - do: attack
    by: ada
    target: bo
    dice: { ada.attack: [1, 1] }
    expect: { tests: { ada.attack: [{ threshold: 1 }] } }
