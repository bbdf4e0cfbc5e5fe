format: 1
title: A tie-break is rolled once
ruleset: v5
rules: [V5-03, V5-R01]
settings: { initiative: rating }
cast: { a: {}, b: {}, c: {} }
steps:
  - {
      do: startCombat,
      dice: { a.initiative: [4, 2], b.initiative: [4, 9], c.initiative: [7] },
      expect: { combat: { order: [c, b, a] } },
    }
  - { do: endTurn }
  - { do: endTurn }
  - { do: endTurn, expect: { combat: { round: 2, order: [c, b, a] } } }
