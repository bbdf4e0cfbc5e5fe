format: 1
title: Two-sided contests and ties
ruleset: v5
rules: [V5-22, V5-23, V5-68, V5-69, V5-74, V5-75, V5-77, V5-R04, V5-E13, V5-E14]
cast:
  a: { gear: [Sword], traits: { melee: 3 } }
  a4: { gear: [Sword], traits: { melee: 2 } }
  b: { traits: { brawl: 2, athletics: 2 } }
  m: { traits: { nature: mortal, brawl: 2, stamina: 3 } }
steps:
  - {
      do: attack,
      by: a,
      target: b,
      with: Sword,
      answers: { b.defence: hitBack },
      dice: { a.attack: [6, 7, 8, 9, 2], b.defence: [6, 10, 3, 4] },
      expect: { cast: { a: { health: { superficial: 0 } }, b: { health: { superficial: 3, aggravated: 0 } } } },
    }
  - { do: undo }
  - {
      do: attack,
      by: a,
      target: m,
      with: Sword,
      answers: { m.defence: hitBack },
      dice: { a.attack: [6, 7, 8, 9, 2], m.defence: [6, 10, 3, 4] },
      expect: { cast: { m: { health: { superficial: 0, aggravated: 5 } } } },
    }
  - {
      do: attack,
      by: a4,
      target: b,
      with: Sword,
      answers: { b.defence: dodge },
      dice: &tie { a4.attack: [6, 7, 8, 2], b.defence: [9, 9, 6, 1] },
      expect: &nothing { cast: { a4: { health: { superficial: 0 } }, b: { health: { superficial: 0 } } } },
    }
  - {
      do: attack,
      by: a4,
      target: b,
      with: Sword,
      answers: { b.defence: hitBack },
      dice: { a4.attack: [2, 2, 2, 2], b.defence: [2, 2, 2, 2] },
      expect: *nothing,
    }
  - {
      do: attack,
      by: a4,
      target: b,
      with: Sword,
      answers: { b.defence: dodge },
      dice: { a4.attack: [2, 2, 2, 2], b.defence: [6, 6, 6, 6] },
      expect: *nothing,
    }
  - {
      do: attack,
      by: a4,
      target: b,
      with: Sword,
      answers: { b.defence: hitBack },
      dice: *tie,
      expect: { cast: { a4: { health: { superficial: 1 } }, b: { health: { superficial: 2 } } } },
    }
  - {
      do: attack,
      by: b,
      target: a,
      answers: { a.defence: "hitBack:Sword", a.defence.reroll: [2] },
      dice: { b.attack: [6, 2, 2, 2], a.defence: [6, 2, 2, 2, 2], a.reroll: [7] },
      note: Willpower turns the tie.,
      expect: { cast: { a: { health: { superficial: 0 } }, b: { health: { superficial: 4 } } } },
    }
