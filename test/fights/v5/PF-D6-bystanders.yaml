format: 1
title: "An ambush ends with the combat for those off the tracker too, and when its victim attacks"
rules: [V5-07]
ruleset: v5
seed: 1
combatants: [b, c]
cast:
  a: { side: us }
  b: { side: them }
  c: { side: them }
steps:
  - {
      do: surprise,
      by: a,
      target: b,
      dice: { a.stealth: [6, 6], b.awareness: [2, 2] },
      expect: { cast: { a: { ambush: [b, c] } } },
    }
  - { do: attack, by: c, target: a, expect: { cast: { a: { ambush: [b] } } } }
  - { do: startCombat }
  - { do: endCombat, expect: { cast: { a: { ambush: [] } } } }
