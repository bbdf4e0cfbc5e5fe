format: 1
title: What else changes a shot
rules: [SW-31, SW-32, SW-53, SW-94, SW-95, SW-96, SW-98, SW-118, SW-R10, SW-R24]
ruleset: savage
units: in
cell: 1
cast:
  hero:
    {
      traits: { shooting: 8, strength: 4 },
      gear:
        [
          Pistol,
          { name: Revolver, hand: "off" },
          Turret Gun,
          { name: Crossbow, mounted: true, stabilised: true },
          Machine Gun,
        ],
    }
  deft: { traits: { shooting: 8, ambidextrous: true }, at: [0, -3], gear: [{ name: Pistol, hand: "off" }] }
  foe: { at: [5, 0], gear: [Ballistic Vest, { name: Helmet, armor: 4 }], wildCard: true }
  mouse: { at: [-5, 0], traits: { size: -3 } }
  ogre: { at: [0, 8], traits: { size: 8 } }
  lying: { at: [-4, 4], conditions: [prone], cover: light }
  close: { at: [2, 1], conditions: [prone] }
steps:
  - {
      do: shoot,
      by: hero,
      with: Pistol,
      target: foe,
      options: { unstable: true },
      dice: &miss { hero.attack: [3] },
      expect: &minus2 { tests: { hero.attack: [{ modifier: -2 }] } },
    }
  - { do: shoot, by: hero, with: Turret Gun, target: foe, dice: *miss, expect: *minus2 }
  - {
      do: shoot,
      by: hero,
      with: Crossbow,
      target: foe,
      dice: *miss,
      expect: &level { tests: { hero.attack: [{ modifier: 0 }] } },
    }
  - { do: shoot, by: hero, with: Revolver, target: foe, dice: *miss, expect: *minus2 }
  - {
      do: shoot,
      by: deft,
      with: Pistol,
      target: foe,
      dice: { deft.attack: [3] },
      expect: { tests: { deft.attack: [{ modifier: 0 }] } },
    }
  - { do: shoot, by: hero, with: Machine Gun, target: foe, dice: *miss, expect: *minus2 }
  - { do: shoot, by: hero, with: Pistol, target: foe, options: { speed: mph120 }, dice: *miss, expect: *minus2 }
  - {
      do: shoot,
      by: hero,
      with: Pistol,
      target: mouse,
      dice: *miss,
      expect: &minus4 { tests: { hero.attack: [{ modifier: -4 }] } },
    }
  - {
      do: shoot,
      by: hero,
      with: Pistol,
      target: ogre,
      dice: { hero.attack: [2], hero.damage: [1, 1] },
      expect: { tests: { hero.attack: [{ modifier: 4 }] } },
    }
  - { do: shoot, by: hero, with: Pistol, target: lying, dice: *miss, expect: *minus4 }
  - {
      do: shoot,
      by: hero,
      with: Pistol,
      target: lying,
      options: { cover: heavy },
      dice: *miss,
      expect: { tests: { hero.attack: [{ modifier: -6 }] } },
    }
  - { do: shoot, by: hero, with: Pistol, target: close, dice: *miss, expect: *level }
  - {
      do: shoot,
      by: hero,
      with: Pistol,
      target: foe,
      options: { calledShot: head },
      dice: { hero.attack: [8, 1], hero.damage: [1, 1] },
      expect: { tests: { hero.attack: [{ total: 5 }], hero.damage: [{ total: 6, toughness: 8 }] } },
    }
  - {
      do: shoot,
      by: hero,
      with: Pistol,
      target: foe,
      options: { calledShot: leg },
      dice: { hero.attack: [6], hero.damage: [1, 1] },
      expect: { tests: { hero.attack: [{ total: 4 }], hero.damage: [{ total: 2, toughness: 5 }] } },
    }
