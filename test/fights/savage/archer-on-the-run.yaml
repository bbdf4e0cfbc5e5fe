format: 1
title: A runner rolls for each arrow, and gets one try a turn
rules: [SW-16, SW-19, SW-R07]
ruleset: savage
units: in
cell: 1
cast:
  archer: { side: a, traits: { agility: 8, shooting: 8 }, gear: [Bow] }
  foe: { side: b, at: [8, 0] }
steps:
  - { do: startCombat, dice: { archer.card: [52], foe.card: [1] } }
  - { do: run, by: archer, dice: { archer.run: [3] } }
  - {
      note: "Already nocked",
      do: shoot,
      by: archer,
      target: foe,
      with: Bow,
      options: { actions: 2 },
      dice: { archer.attack: [2] },
      expect: { cast: { archer: { loaded: { Bow: 0 } } } },
    }
  - {
      do: shoot,
      by: archer,
      target: foe,
      with: Bow,
      dice: { archer.reload: [6], archer.attack: [2] },
      expect: { tests: { archer.reload: [{ modifier: -2, success: true }], archer.attack: [{ modifier: -4 }] } },
    }
  - do: undo
  - {
      do: shoot,
      by: archer,
      target: foe,
      with: Bow,
      dice: { archer.reload: [5] },
      expect: { tests: { archer.reload: [{ success: false }] } },
    }
  - do: undo
  - {
      do: reload,
      by: archer,
      with: Bow,
      dice: { archer.reload: [5] },
      expect: { cast: { archer: { loaded: { Bow: 0 } } } },
    }
  - { do: reload, by: archer, with: Bow, expect: { refused: true } }
  - do: endTurn
  - { note: "Not in another's turn", do: reload, by: archer, with: Bow, expect: { refused: true } }
  - { do: endTurn, dice: { archer.card: [40], foe.card: [1] } }
  - { do: reload, by: archer, with: Bow, expect: { cast: { archer: { loaded: { Bow: 1 } } } } }
