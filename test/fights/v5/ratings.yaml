format: 1
title: Order by rating
ruleset: v5
rules: [V5-02, V5-03, V5-04, V5-65, V5-E08]
settings: { initiative: rating }
cast:
  a: { player: true, traits: { nature: mortal, composure: 2, awareness: 3 } }
  b: { traits: { composure: 2, awareness: 3 } }
  c: { traits: { nature: mortal, composure: 4, awareness: 1 } }
  d: { traits: { composure: 3, awareness: 2 } }
  e: { traits: { nature: mortal, composure: 3, awareness: 3 } }
steps:
  - {
      do: startCombat,
      expect: { combat: { order: [e, a, d, b, c], ratings: { a: 5, b: 5, c: 5, d: 5, e: 6 }, acting: [e] } },
    }
  - { do: attack, by: a, target: b, expect: { refused: true } }
  - { do: attack, by: e, target: b, dice: { e.attack: [2, 2], b.defence: [2, 2] } }
  - { do: attack, by: e, target: b, expect: { refused: true } }
  - { do: endTurn, by: e, expect: { combat: { acting: [a] } } }
  - { do: pass, by: a, expect: { combat: { acting: [d], order: [e, d, b, c, a] } } }
  - { do: endTurn, by: d }
  - { do: endTurn, by: b }
  - { do: endTurn, by: c, expect: { combat: { round: 1, acting: [a] } } }
  - { do: endTurn, by: a, expect: { combat: { round: 2, acting: [e], order: [e, d, b, c, a] } } }
