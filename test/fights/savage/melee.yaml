format: 1
title: Arms, touches and lying down
rules: [SW-47, SW-53, SW-65, SW-66, SW-67, SW-98, SW-118, SW-R21]
ruleset: savage
units: in
cell: 1
cast:
  hero: { traits: { fighting: 6 }, gear: [Sword, { name: Knife, hand: "off" }] }
  beast: { traits: &guarded { fighting: 12 }, at: [1, 0], gear: [Claws], side: neutral }
  shielded: { traits: *guarded, at: [-1, 0], gear: [Buckler], side: neutral }
  gunner: { traits: *guarded, at: [0, 1], gear: [Pistol], side: neutral }
  fencer: { traits: *guarded, at: [0, -1], gear: [Club], side: neutral }
  far: { at: [5, 5] }
combatants: [hero]
steps:
  - { do: strike, by: hero, with: Sword, target: far, expect: { refused: true } }
  - {
      do: strike,
      by: hero,
      with: Sword,
      target: beast,
      dice: &miss { hero.attack: [2] },
      expect: &level { tests: { hero.attack: [{ modifier: 0 }] } },
    }
  - { do: strike, by: hero, with: Sword, target: shielded, dice: *miss, expect: *level }
  - {
      do: strike,
      by: hero,
      with: Sword,
      target: fencer,
      dice: *miss,
      expect: { tests: { hero.attack: [{ modifier: 1 }] } },
    }
  - {
      do: strike,
      by: hero,
      with: Knife,
      target: beast,
      dice: *miss,
      expect: &minus2 { tests: { hero.attack: [{ modifier: -2 }] } },
    }
  - {
      note: "A d8 blade in a d6 hand",
      do: strike,
      by: hero,
      with: Sword,
      target: gunner,
      dice: { hero.attack: [5], hero.damage: [1, 1] },
      expect: { tests: { hero.attack: [{ modifier: 3 }], hero.damage: [{ dice: [6, 6] }] } },
    }
  - {
      do: strike,
      by: hero,
      target: beast,
      options: { touch: true },
      dice: { hero.attack: [6, 1] },
      expect: { tests: { hero.attack: [{ total: 9, success: true }] } },
    }
  - { do: startCombat, dice: { hero.card: [52] } }
  - { do: goProne, by: hero, expect: { cast: { hero: { parry: 3 } } } }
  - { do: strike, by: hero, target: beast, dice: *miss, expect: *minus2 }
  - { do: stand, by: hero, expect: { cast: { hero: { parry: 5 } } } }
  - { do: move, by: hero, to: [0, 0], path: 5, expect: { refused: true } }
  - { do: move, by: hero, to: [0, 0], path: 4 }
