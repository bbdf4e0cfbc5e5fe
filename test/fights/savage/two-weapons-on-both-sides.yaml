format: 1
title: A blade and a gun are two weapons for the defender too
rules: [SW-53, SW-66, SW-R21]
ruleset: savage
units: in
cell: 1
cast:
  hero: { side: a, traits: { fighting: 8 }, gear: [Short Sword, { name: Knife, hand: "off" }] }
  pirate: { side: b, at: [1, 0], traits: { fighting: 12 }, gear: [Club, { name: Pistol, hand: "off" }] }
  gunman: { side: c, at: [-1, 0], traits: { fighting: 12 }, gear: [Revolver, { name: Pistol, hand: "off" }] }
  monk: { side: a, at: [0, 9], traits: { fighting: 8 }, gear: [{ name: Staff, hand: "off" }] }
  thug: { side: b, at: [1, 9], traits: { fighting: 12 }, gear: [Club] }
steps:
  - {
      do: strike,
      by: hero,
      target: pirate,
      with: Short Sword,
      dice: { hero.attack: [2] },
      expect: { tests: { hero.attack: [{ modifier: 0 }] } },
    }
  - {
      note: "Guns alone are unarmed",
      do: strike,
      by: hero,
      target: gunman,
      with: Short Sword,
      dice: { hero.attack: [2] },
      expect: { tests: { hero.attack: [{ modifier: 3 }] } },
    }
  - {
      note: "Two firearms: the +1 is Gang Up alone",
      do: strike,
      by: gunman,
      target: hero,
      dice: { gunman.attack: [2] },
      expect: { tests: { gunman.attack: [{ modifier: 1 }] } },
    }
  - {
      note: "Both hands are not just the off hand",
      do: strike,
      by: monk,
      target: thug,
      with: Staff,
      dice: { monk.attack: [2] },
      expect: { tests: { monk.attack: [{ modifier: 0 }] }, cast: { monk: { parry: 7 } } },
    }
