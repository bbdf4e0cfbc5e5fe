format: 1
title: Hitting back takes the action
ruleset: v5
rules: [V5-R02, V5-22]
settings: { initiative: rating }
cast: { a: { traits: { awareness: 3 } }, b: { traits: { awareness: 2 } }, slow: { traits: { brawl: 2 } } }
steps:
  - { do: startCombat }
  - {
      do: attack,
      by: a,
      target: slow,
      answers: { slow.defence: hitBack },
      dice: { a.attack: [2, 2], slow.defence: [6, 2, 2, 2] },
      expect: { cast: { a: { health: { superficial: 1 } }, slow: { acted: true } } },
    }
  - { do: endTurn, by: a }
  - {
      do: attack,
      by: b,
      target: slow,
      dice: { b.attack: [2, 2], slow.defence: [6, 6, 6] },
      expect:
        {
          asked: { slow.defence: false },
          tests: { slow.defence: [{ pool: 3 }] },
          cast: { b: { health: { superficial: 0 } } },
        },
    }
  - { do: endTurn, by: b, expect: { combat: { round: 2, acting: [a] } } }
