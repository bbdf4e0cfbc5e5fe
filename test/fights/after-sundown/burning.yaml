format: 1
title: Delay 0 fills a box in each pass
rules: [AS-54]
ruleset: after-sundown
cast:
  ada: { traits: { agility: 1, intuition: 0, edge: 1, strength: 0 } }
steps:
  - { do: startCombat, dice: { ada.initiative: [5] } }
  - { do: afflict, target: ada, options: { delay: 0 }, dice: { ada.resist: [1] } }
  - { do: buyPass, by: ada }
  - { do: endTurn, expect: { cast: { ada: { wounds: [1, 1, 0] } } } }
  - { do: endTurn, dice: { ada.initiative: [5] }, expect: { cast: { ada: { wounds: [2, 2, 0] } } } }
  - { do: end, by: ada, options: { what: affliction, cause: Fire } }
  - { do: endTurn, dice: { ada.initiative: [5] }, expect: { cast: { ada: { wounds: [2, 2, 0] } } } }
