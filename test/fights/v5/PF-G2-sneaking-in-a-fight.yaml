format: 1
title: "Sneaking up is tried once a turn, takes the action once blows are struck, and never works from a scuffle"
rules: [V5-05, V5-R03]
ruleset: v5
seed: 1
settings: { initiative: rating }
cast:
  a: { side: us, traits: { composure: 5 } }
  b: { side: them, at: [1, 0], traits: { composure: 4 } }
  c: { side: us, at: [9, 0] }
steps:
  - { do: startCombat }
  - { do: surprise, by: a, dice: { a.stealth: [2, 2], b.awareness: [6, 2] } }
  - { do: surprise, by: a, expect: { refused: true } }
  - { do: attack, by: a, target: b, dice: { a.attack: [2, 2], b.defence: [2, 2] } }
  - { do: surprise, by: c, note: It is not the turn of c., expect: { refused: true } }
  - { do: endTurn }
  - { do: surprise, by: b, expect: { refused: true } }
  - { do: endTurn }
  - {
      do: surprise,
      by: c,
      dice: { c.stealth: [6, 6], b.awareness: [2, 2] },
      expect: { cast: { c: { acted: true, ambush: [b] } } },
    }
  - { do: endTurn, expect: { combat: { round: 2, acting: [c] } } }
