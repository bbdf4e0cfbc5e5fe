format: 1
title: A declared run covers the whole turn, and Defend ends with the next action outside combat
rules: [SW-36, SW-89]
ruleset: savage
units: in
cell: 1
cast:
  ada: { side: a, at: null, traits: { fighting: 8 } }
  bo: { side: b, at: null, traits: { fighting: 12 } }
steps:
  - { do: defend, by: ada, expect: { cast: { ada: { parry: 10 } } } }
  - { do: strike, by: ada, target: bo, dice: { ada.attack: [2] }, expect: { cast: { ada: { parry: 6 } } } }
  - { do: startCombat, dice: { ada.card: [52], bo.card: [1] } }
  - { do: strike, by: ada, target: bo, options: { actions: 2, ran: 8 }, dice: { ada.attack: [2] } }
  - {
      do: strike,
      by: ada,
      target: bo,
      dice: { ada.attack: [2] },
      expect: { tests: { ada.attack: [{ modifier: -4 }] } },
    }
