format: 1
title: A long stun distracts for one turn, and Hold does not shorten the Vulnerable after it
rules: [SW-86, SW-114]
ruleset: savage
units: in
cell: 1
cast:
  ada: { side: a }
  bo: { side: b, at: [5, 0], traits: { vigor: 8 }, conditions: [stunned] }
steps:
  - {
      do: startCombat,
      dice: { ada.card: [1], bo.card: [51], bo.revive: [3] },
      expect: { tests: { bo.revive: [{ modifier: -2 }] } },
    }
  - { do: endTurn, expect: { cast: { bo: { conditions: { stunned: true, distracted: false, vulnerable: true } } } } }
  - {
      do: endTurn,
      dice: { ada.card: [1], bo.card: [40], bo.revive: [4] },
      expect: { tests: { bo.revive: [{ modifier: 0, success: true }] } },
    }
  - { do: hold, by: bo }
  - { do: interrupt, by: bo, options: { afterTurn: true } }
  - { do: endTurn, expect: { combat: { acting: [bo] } } }
  - {
      do: endTurn,
      dice: { ada.card: [1], bo.card: [40] },
      expect: { cast: { bo: { conditions: { vulnerable: true } } } },
    }
  - { do: endTurn, expect: { cast: { bo: { conditions: { vulnerable: false } } } } }
