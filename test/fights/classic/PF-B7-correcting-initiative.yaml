format: 1
title: "A corrected initiative gives nobody a second turn, and takes nobody's away"
rules: [CL-61]
ruleset: classic
units: yd
seed: 1
cast:
  a: {}
  b: {}
  c: {}
steps:
  - { do: startCombat, dice: { a.initiative: [9], b.initiative: [5], c.initiative: [1] } }
  - { do: setInitiative, target: c, options: { score: 20 }, expect: { combat: { acting: [c], declare: [b, a, c] } } }
  - {
      do: rerollInitiative,
      dice: { a.initiative: [5], b.initiative: [9], c.initiative: [1] },
      expect: { combat: { round: 1, acting: [b] } },
    }
  - { do: endTurn, expect: { combat: { acting: [a] } } }
  - { do: setInitiative, target: b, options: { score: 0 } }
  - { do: rerollInitiative, target: c, dice: { c.initiative: [10] }, expect: { combat: { acting: [a] } } }
  - { do: endTurn, expect: { combat: { round: 1, acting: [c] } } }
  - { do: endTurn, expect: { combat: { round: 2 } } }
