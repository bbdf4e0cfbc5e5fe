format: 1
title: Breaking things
rules: [SW-33, SW-34, SW-35, SW-120, SW-R11, SW-R24, SW-E22]
ruleset: savage
units: in
cell: 1
cast:
  hero: { wildCard: true, traits: { fighting: 6, strength: 8 }, gear: [Short Sword] }
  guard: { traits: { fighting: 4 }, at: [1, 0], gear: [Spear, Buckler] }
steps:
  - {
      do: smash,
      by: hero,
      with: Short Sword,
      options: { object: heavyDoor },
      dice: { hero.attack: [6], hero.wild: [1], hero.damage: [8, 1] },
      expect:
        {
          tests:
            {
              hero.attack: [{ total: 6, target: 2, success: true, raises: 0 }],
              hero.damage: [{ total: 9, toughness: 10, success: false }],
            },
        },
    }
  - {
      do: smash,
      by: hero,
      with: Short Sword,
      options: { object: heavyDoor },
      dice: { hero.attack: [6], hero.wild: [1], hero.damage: [8, 2] },
      expect: { tests: { hero.damage: [{ total: 10, success: true }] } },
    }
  - {
      do: smash,
      by: hero,
      options: { object: rope },
      dice: { hero.attack: [2], hero.wild: [1], hero.damage: [4] },
      expect: { tests: { hero.damage: [{ toughness: 4, success: true }] } },
    }
  - {
      do: smash,
      by: hero,
      with: Short Sword,
      target: guard,
      options: { held: Buckler },
      dice: { hero.attack: [5], hero.wild: [1], hero.damage: [8, 2] },
      expect:
        {
          tests: { hero.attack: [{ target: 5 }] },
          cast: { guard: { parry: 4, hands: { Buckler: broken, Spear: main } } },
        },
    }
