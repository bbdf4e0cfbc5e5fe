format: 1
title: A Wild Attack with two blades, and The Drop
rules: [SW-64, SW-66, SW-67, SW-68, SW-101, SW-119, SW-R21, SW-R22, SW-E15]
ruleset: savage
units: in
cell: 1
cast:
  hero: { wildCard: true, traits: { fighting: 8 }, gear: [Short Sword, { name: Knife, hand: "off" }] }
  foe: { wildCard: true, traits: { fighting: 6 }, at: [1, 0] }
steps:
  - { do: startCombat, dice: { hero.card: [52], foe.card: [51] } }
  - {
      do: strike,
      by: hero,
      with: Short Sword,
      target: foe,
      options: { wildAttack: true },
      dice: { hero.attack: [4], hero.wild: [2], hero.damage: [3, 2], hero.bonus: [6, 1] },
      expect:
        {
          tests: { hero.attack: [{ modifier: 5, total: 9, target: 5, raises: 1 }], hero.damage: [{ total: 14 }] },
          cast: { foe: { wounds: 2, conditions: { shaken: true } }, hero: { conditions: { vulnerable: true } } },
        },
    }
  - do: undo
  - { do: afflict, target: foe, options: { affliction: vulnerable } }
  - { do: afflict, target: foe, options: { affliction: unaware } }
  - {
      do: strike,
      by: hero,
      with: Short Sword,
      target: foe,
      options: { wildAttack: true },
      dice:
        {
          hero.attack: [4],
          hero.wild: [2],
          hero.damage: [3, 2],
          hero.bonus: [6, 1],
          foe.knockout: [5],
          foe.wild: [2],
          foe.hours: [2],
        },
      expect:
        {
          tests: { hero.attack: [{ modifier: 7, total: 11 }], hero.damage: [{ total: 18 }] },
          cast: { foe: { wounds: 3, conditions: { unconscious: true, unaware: false } } },
        },
    }
  - do: undo
  - do: undo
  - do: undo
  - {
      do: strike,
      by: hero,
      target: foe,
      options: { wildAttack: true, actions: 2 },
      dice: &miss { hero.attack: [2], hero.wild: [2] },
    }
  - { do: strike, by: hero, target: foe, dice: *miss, expect: &level { tests: { hero.attack: [{ modifier: 0 }] } } }
  - {
      do: freeAttack,
      by: hero,
      target: foe,
      dice: { hero.attack: [2], hero.wild: [2], hero.damage: [1, 1] },
      expect: { tests: { hero.attack: [{ modifier: 3 }], hero.damage: [{ total: 2 }] } },
    }
  - { do: endTurn, expect: { cast: { hero: { conditions: { vulnerable: true } } } } }
  - {
      do: endTurn,
      dice: { hero.card: [50], foe.card: [49] },
      expect: { cast: { hero: { conditions: { vulnerable: true } } } },
    }
  - { do: endTurn, expect: { cast: { hero: { conditions: { vulnerable: false } } } } }
