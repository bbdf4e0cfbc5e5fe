format: 1
title: A bite without a hold
ruleset: v5
rules: [V5-24, V5-25, V5-26, V5-27, V5-28, V5-R07, V5-E17]
cast:
  a: { traits: { brawl: 3 } }
  v: { gear: [Tactical Armor], traits: { athletics: 1 } }
  m: { gear: [Tactical Armor], traits: { nature: mortal, athletics: 1 } }
steps:
  - { do: bite, by: m, target: v, expect: { refused: true } }
  - {
      do: bite,
      by: a,
      target: m,
      dice: { a.attack: [6, 7, 8, 2, 3], m.defence: [6, 7, 3] },
      expect: { cast: { m: { heldBy: null, health: { aggravated: 0 } } } },
    }
  - {
      do: bite,
      by: a,
      target: m,
      dice: { a.attack: [6, 7, 8, 9, 2], m.defence: [6, 7, 3] },
      expect: { tests: { a.attack: [{ successes: 3 }] }, cast: { m: { heldBy: a, health: { aggravated: 2 } } } },
    }
  - {
      do: escape,
      by: m,
      dice: { m.struggle: [6, 7], a.struggle: [6, 2, 2, 2, 2] },
      expect: { cast: { m: { heldBy: null } } },
    }
  - {
      do: bite,
      by: a,
      target: v,
      dice: { a.attack: [6, 7, 8, 9, 9], v.defence: [2, 2, 2] },
      expect: { cast: { v: { heldBy: a, health: { aggravated: 2, superficial: 0 } } } },
    }
