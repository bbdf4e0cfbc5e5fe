format: 1
title: Resistance adds the Edge score and Fortitude, and ignores wounds
rules: [AS-04, AS-45]
ruleset: after-sundown
cast:
  ada: { traits: { strength: 1, intuition: 3, willpower: 4, edge: 1 }, powers: [Revive the Flesh], wounds: [3, 0, 0] }
  bo: { traits: { strength: 1 }, powers: [Indomitability], wounds: [10, 0, 0] }
steps:
  - {
      do: resist,
      by: ada,
      dice: { ada.resist: [1, 1, 1, 1] },
      expect: { cast: { ada: { woundPenalty: 1, edgeLeft: 1 } } },
    }
  - { do: resist, by: ada, options: { resistance: mental }, dice: { ada.resist: [1, 1, 1, 1] } }
  - { do: resist, by: ada, options: { resistance: social }, dice: { ada.resist: [1, 1, 1, 1, 1] } }
  - {
      do: resist,
      by: bo,
      dice: { bo.resist: [1, 1, 1, 1, 1] },
      expect: { cast: { bo: { woundPenalty: 0, conditions: { incapacitated: false } } } },
    }
