format: 1
title: Heavy weapons, two weapons, silencers, special rounds and a living shield
rules: [AS-47]
ruleset: after-sundown
cast:
  ada:
    {
      side: band,
      at: [0, 0],
      traits: { agility: 3 },
      gear: [Sniper Rifle, Heavy Pistol, Knife, { name: Light Pistol, silencer: true, silencedShots: 4 }],
    }
  al:
    {
      side: band,
      at: [0, 1],
      advantages: [Ambidexterity],
      gear: [{ name: Light Pistol, specialAmmunition: true }, Knife],
    }
  bo: { side: gang, at: [4, 0], traits: { strength: 0 } }
  cy: { side: gang, at: [3, 0], traits: { strength: 3 } }
  di: { side: gang, at: [4, 1] }
steps:
  - {
      do: attack,
      by: ada,
      target: bo,
      with: Sniper Rifle,
      dice: { ada.attack: [1, 1, 1] },
      expect: { tests: { ada.attack: [{ threshold: 4 }] } },
    }
  - { do: attack, by: ada, target: bo, with: Heavy Pistol, options: { oneHanded: true }, expect: { refused: true } }
  - {
      do: attack,
      by: ada,
      target: bo,
      with: Light Pistol,
      dice: { ada.attack: [5, 5, 1] },
      expect: { tests: { ada.attack: [{ threshold: 2 }] }, cast: { bo: { wounds: [3, 3, 0] } } },
    }
  - {
      do: attack,
      by: ada,
      target: bo,
      with: Light Pistol,
      options: { twoWeapons: true },
      dice: { ada.attack: [1] },
      expect: { tests: { ada.attack: [{ threshold: 1 }] } },
    }
  - {
      do: attack,
      by: al,
      target: cy,
      with: Light Pistol,
      options: { twoWeapons: true },
      dice: { al.attack: [5, 1], cy.soak: [5, 5, 5] },
      expect: { cast: { cy: { wounds: [3, 3, 0] } } },
    }
  - {
      do: attack,
      by: ada,
      target: bo,
      with: Light Pistol,
      options: { shield: di },
      dice: { ada.attack: [5, 1, 1], di.soak: [5, 5] },
      expect: { cast: { di: { wounds: [1, 1, 0] } } },
    }
