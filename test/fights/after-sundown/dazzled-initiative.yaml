format: 1
title: Overstimulation takes 2 off the score
rules: [AS-56]
ruleset: after-sundown
cast:
  ada: { conditions: [overstimulation] }
  bo: {}
steps:
  - {
      do: startCombat,
      dice: { ada.initiative: [5, 5, 5, 1], bo.initiative: [5, 1, 1, 1] },
      expect: { combat: { acting: [ada, bo] } },
    }
