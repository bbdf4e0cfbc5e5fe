format: 1
title: Defending against several
ruleset: v5
rules: [V5-70, V5-E16]
settings: { initiative: rating }
cast:
  {
    a: { traits: { awareness: 3 } },
    b: { traits: { awareness: 2 } },
    c: { traits: { awareness: 1 } },
    t: { traits: { athletics: 3 } },
  }
steps:
  - { do: startCombat }
  - {
      do: attack,
      by: a,
      target: t,
      dice: { a.attack: [6, 7], t.defence: [6, 7, 8, 2, 3] },
      expect: { tests: { t.defence: [{ pool: 5, success: true }] } },
    }
  - { do: endTurn }
  - {
      do: attack,
      by: b,
      target: t,
      dice: { b.attack: [6, 7], t.defence: [6, 9, 2, 4] },
      expect: { tests: { t.defence: [{ pool: 4, success: true }] } },
    }
  - { do: endTurn }
  - {
      do: attack,
      by: c,
      target: t,
      dice: { c.attack: [6, 7], t.defence: [7, 3, 5] },
      expect: { tests: { c.attack: [{ margin: 1 }] }, cast: { t: { health: { superficial: 1 } } } },
    }
  - { do: endTurn }
  - { do: endTurn }
  - {
      do: attack,
      by: a,
      target: t,
      dice: { a.attack: [2, 2], t.defence: [2, 2, 2, 2, 2] },
      expect: { tests: { t.defence: [{ pool: 5 }] } },
    }
