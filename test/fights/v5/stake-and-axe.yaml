format: 1
title: Staking and beheading
ruleset: v5
rules: [V5-08, V5-81, V5-82, V5-E23]
cast:
  a: { gear: [Stake, Sword], traits: { dexterity: 4, melee: 4 } }
  v: { traits: { athletics: 1, stamina: 5 } }
steps:
  - { do: attack, by: a, target: v, with: Sword, options: { called: stake }, expect: { refused: true } }
  - { do: attack, by: a, target: v, with: Stake, options: { called: behead }, expect: { refused: true } }
  - {
      do: attack,
      by: a,
      target: v,
      with: Stake,
      options: { called: stake },
      dice: { a.attack: &eight [10, 10, 7, 8, 6, 9, 2, 3], v.defence: [6, 7, 3] },
      expect: { cast: { v: { health: { superficial: 2 }, conditions: { staked: false } } } },
    }
  - { do: undo }
  - {
      do: attack,
      by: a,
      target: v,
      with: Stake,
      options: { called: stake },
      dice: { a.attack: *eight, v.defence: [6, 2, 3] },
      expect: { cast: { v: { health: { superficial: 3 }, conditions: { staked: true } } } },
    }
  - { do: attack, by: v, target: a, expect: { refused: true } }
  - { do: decree, by: v, options: { decree: unstake }, expect: { cast: { v: { conditions: { staked: false } } } } }
  - {
      do: attack,
      by: a,
      target: v,
      with: Sword,
      options: { called: behead },
      dice: { a.attack: *eight, v.defence: [2, 2, 2] },
      note: 9 damage.,
      expect: { asked: { v.behead: false } },
    }
  - { do: undo }
  - {
      do: attack,
      by: a,
      target: v,
      with: Sword,
      options: { called: behead },
      dice: &ten { a.attack: [10, 10, 7, 8, 6, 9, 9, 3], v.defence: [2, 2, 2] },
      expect: { asked: { v.behead: true }, cast: { v: { conditions: { dead: false } } } },
    }
  - { do: undo }
  - {
      do: attack,
      by: a,
      target: v,
      with: Sword,
      options: { called: behead },
      answers: { v.behead: true },
      dice: *ten,
      expect: { cast: { v: { conditions: { dead: true } } } },
    }
