format: 1
title: A grapple over several turns
ruleset: v5
rules: [V5-34, V5-35, V5-36, V5-37, V5-R11, V5-E18]
settings: { initiative: rating }
cast: { a: { traits: { brawl: 3, awareness: 2 } }, v: { traits: { brawl: 2, awareness: 1 } }, other: {} }
steps:
  - { do: startCombat }
  - {
      do: grapple,
      by: a,
      target: v,
      dice: { a.attack: [6, 7, 8, 2, 3], v.defence: [9, 2, 3, 4] },
      expect: { cast: { v: { heldBy: a, health: { superficial: 0 } } } },
    }
  - { do: endTurn }
  - { do: move, by: v, to: [5, 0], expect: { refused: true } }
  - { do: attack, by: v, target: other, expect: { refused: true } }
  - { do: escape, by: v, note: The contests begin next turn., expect: { refused: true } }
  - { do: endTurn }
  - { do: endTurn }
  - {
      do: struggle,
      by: a,
      dice: { a.struggle: [6, 2, 2, 2, 2], v.struggle: [6, 2, 2, 2] },
      expect: { asked: { a.grip: false }, cast: { v: { heldBy: a, health: { superficial: 0 } } } },
    }
  - { do: undo }
  - {
      do: bite,
      by: a,
      target: v,
      dice: &won { a.struggle: [6, 7, 8, 9, 2], v.struggle: [6, 2, 3, 4] },
      expect: { cast: { v: { health: { aggravated: 2 } } } },
    }
  - { do: undo }
  - {
      do: struggle,
      by: a,
      answers: { a.grip: damage },
      dice: *won,
      expect: { cast: { v: { acted: true, heldBy: a, health: { superficial: 2 } } } },
    }
  - { do: endTurn, expect: { combat: { acting: [other] } } }
  - { do: endTurn }
  - {
      do: struggle,
      by: a,
      dice: { a.struggle: [6, 2, 3, 4, 5], v.struggle: [7, 8, 2, 3] },
      expect: { cast: { a: { holding: null, health: { superficial: 0 } }, v: { heldBy: null } } },
    }
