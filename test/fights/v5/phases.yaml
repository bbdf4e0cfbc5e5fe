format: 1
title: The four phases
ruleset: v5
rules: [V5-01, V5-66, V5-R01, V5-E09]
cast:
  a: { traits: { dexterity: 4 } }
  b: { gear: [Pistol], traits: { dexterity: 3 } }
  c: { traits: { brawl: 1 } }
  d: { traits: { dexterity: 5 } }
  foe: { traits: { brawl: 2 } }
steps:
  - { do: startCombat, expect: { combat: { phase: declaring, acting: [a, b, c, d, foe] } } }
  - { do: attack, by: a, target: foe, expect: { refused: true } }
  - {
      do: endTurn,
      note: "Dexterity + Wits, then the Skill.",
      expect: { combat: { phase: ranged, order: [b, d, a, foe, c] } },
    }
  - { do: attack, by: b, target: foe, note: A punch belongs to a later phase., expect: { refused: true } }
  - { do: declare, by: b, options: { intent: other }, expect: { combat: { acting: [d], order: [d, a, foe, c, b] } } }
  - { do: declare, by: c, options: { intent: ranged }, expect: { refused: true } }
  - { do: endTurn, by: d }
  - { do: endTurn, by: a }
  - { do: endTurn, by: foe }
  - { do: attack, by: c, target: foe, dice: { c.attack: [2, 2, 2], foe.defence: [2, 2, 2, 2] } }
  - { do: endTurn, by: c }
  - { do: endTurn, by: b, expect: { combat: { round: 2, phase: declaring } } }
  - { do: declare, by: a, target: foe, options: { intent: close } }
  - { do: declare, by: b, options: { intent: ranged } }
  - { do: declare, by: c, target: foe, options: { intent: close } }
  - { do: declare, by: d, options: { intent: other }, expect: { combat: { acting: [foe] } } }
  - { do: dodge, by: foe, expect: { combat: { phase: engaged, acting: [c], order: [c, b, a, d, foe] } } }
