format: 1
title: Guns in melee, against someone who defends
rules: [SW-36, SW-61, SW-62, SW-63, SW-R12, SW-R22, SW-E23]
ruleset: savage
units: in
cell: 1
cast:
  foe: { traits: { fighting: 6 }, at: [1, 0] }
  hero: { wildCard: true, traits: { shooting: 8 }, gear: [Pistol, Rifle] }
  far: { side: foe, at: [0, 8] }
combatants: [foe, hero]
steps:
  - { do: startCombat, dice: { foe.card: [52], hero.card: [51] } }
  - { do: defend, by: foe, expect: { cast: { foe: { parry: 9 } } } }
  - { do: strike, by: foe, target: hero, expect: { refused: true } }
  - { do: run, by: foe, expect: { refused: true } }
  - { do: move, by: foe, to: [1, -1] }
  - do: endTurn
  - {
      do: shoot,
      by: hero,
      with: Rifle,
      target: foe,
      expect: { refused: true, cast: { hero: { loaded: { Rifle: 5 } } } },
    }
  - { do: shoot, by: hero, with: Rifle, target: far, expect: { refused: true } }
  - {
      do: shoot,
      by: hero,
      with: Pistol,
      target: foe,
      dice: { hero.attack: [7], hero.wild: [5], hero.damage: [1, 1] },
      expect:
        {
          tests: { hero.attack: [{ target: 5, success: true }] },
          cast: { hero: { conditions: { vulnerable: false } } },
        },
    }
  - { do: endTurn, dice: { foe.card: [50], hero.card: [49] }, expect: { cast: { foe: { parry: 5 } } } }
  - do: endTurn
  - {
      do: shoot,
      by: hero,
      with: Pistol,
      target: foe,
      dice: { hero.attack: [7], hero.wild: [5], hero.damage: [1, 1] },
      expect: { tests: { hero.attack: [{ target: 5, success: true, raises: 0 }] } },
    }
  - do: undo
  - { do: shoot, by: hero, with: Pistol, target: far, dice: { hero.attack: [3], hero.wild: [2] } }
  - {
      do: endTurn,
      dice: { foe.card: [48], hero.card: [47] },
      expect: { cast: { hero: { conditions: { vulnerable: true } } } },
    }
