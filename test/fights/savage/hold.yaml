format: 1
title: Holding a turn, and cutting in
rules: [SW-86]
ruleset: savage
units: in
cell: 1
cast:
  ann: { traits: { athletics: 8, fighting: 8 }, wildCard: true }
  bob: { traits: { athletics: 8, fighting: 8 }, at: [1, 0] }
steps:
  - { do: startCombat, dice: { ann.card: [52], bob.card: [51] } }
  - { do: hold, by: ann, expect: { combat: { acting: [bob], holding: [ann] } } }
  - { do: defend, by: ann, expect: { refused: true } }
  - {
      note: "No card for the holder",
      do: endTurn,
      dice: { bob.card: [50] },
      expect: { combat: { round: 2, order: [bob], holding: [ann], deck: 51 } },
    }
  - {
      do: interrupt,
      by: ann,
      dice: { ann.interrupt: [5], ann.wild: [2], bob.resist: [4] },
      expect: { combat: { acting: [ann], holding: [] } },
    }
  - { do: endTurn, by: ann, expect: { combat: { round: 2, acting: [bob] } } }
  - do: undo
  - do: undo
  - {
      do: interrupt,
      by: ann,
      dice: { ann.interrupt: [3], ann.wild: [2], bob.resist: [4] },
      expect: { combat: { acting: [bob] } },
    }
  - { do: endTurn, by: bob, expect: { combat: { round: 2, acting: [ann] } } }
  - do: undo
  - do: undo
  - {
      do: interrupt,
      by: ann,
      dice: { ann.interrupt: [4], ann.wild: [2], bob.resist: [4] },
      expect: { combat: { acting: [ann, bob] } },
    }
  - {
      do: strike,
      by: ann,
      target: bob,
      dice: { ann.attack: [6], ann.wild: [2], ann.damage: [6, 3] },
      expect: { cast: { bob: { conditions: { incapacitated: true } } } },
    }
  - {
      note: "At the same moment, so Bob still swings",
      do: strike,
      by: bob,
      target: ann,
      dice: { bob.attack: [2] },
      expect: { refused: false },
    }
  - do: undo
  - do: undo
  - do: undo
  - {
      do: strike,
      by: bob,
      target: ann,
      dice: { bob.attack: [6], bob.damage: [5] },
      expect: { combat: { holding: [] }, cast: { ann: { conditions: { shaken: true } } } },
    }
  - { do: interrupt, by: ann, expect: { refused: true } }
  - {
      do: endTurn,
      dice: { ann.card: [49], bob.card: [48], ann.recover: [2], ann.wild: [2] },
      expect: { combat: { round: 3, acting: [ann] } },
    }
  - { do: hold, by: ann, expect: { refused: true } }
