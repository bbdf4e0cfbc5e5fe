format: 1
title: Nonlethal blows and finishing moves
rules: [SW-37, SW-51, SW-52, SW-R13, SW-R19]
ruleset: savage
units: in
cell: 1
cast:
  hero: { traits: { fighting: 8 }, gear: [Club, Short Sword, Knife] }
  foe: { wildCard: true, wounds: 3, traits: { fighting: 6 }, at: [1, 0], gear: [Club] }
steps:
  - { do: strike, by: hero, with: Knife, target: foe, options: { nonlethal: true }, expect: { refused: true } }
  - {
      do: strike,
      by: hero,
      with: Short Sword,
      target: foe,
      options: { nonlethal: true },
      dice: { hero.attack: [5] },
      expect: { tests: { hero.attack: [{ modifier: -1 }] } },
    }
  - { do: afflict, target: foe, options: { affliction: bound } }
  - { do: finish, by: hero, with: Knife, target: foe, expect: { refused: true } }
  - do: undo
  - {
      do: strike,
      by: hero,
      with: Club,
      target: foe,
      options: { nonlethal: true },
      dice: { hero.attack: [5], hero.damage: [6, 1, 2], foe.hours: [6] },
      expect:
        {
          tests: { hero.attack: [{ modifier: 0 }] },
          cast: { foe: { injuries: [], conditions: { unconscious: true, bleedingOut: false } } },
        },
    }
  - { do: finish, by: hero, target: foe, expect: { refused: true } }
  - { do: finish, by: hero, with: Knife, target: foe, expect: { cast: { foe: { conditions: { dead: false } } } } }
  - {
      do: finish,
      by: hero,
      with: Knife,
      target: foe,
      answers: { hero.finish: true },
      expect: { cast: { foe: { conditions: { dead: true } } } },
    }
  - do: undo
  - { do: passTime, options: { seconds: 21599 }, expect: { cast: { foe: { conditions: { unconscious: true } } } } }
  - {
      do: passTime,
      options: { seconds: 1 },
      expect: { cast: { foe: { wounds: 3, conditions: { unconscious: false } } } },
    }
