format: 1
title: Twenty-six minutes bring Remote down to Adjacent, and a brace keeps it
rules: [AS-30]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { strength: 5, rigging: 4 }, gear: [{ name: Sniper Rifle, scope: true }] }
  al: { side: band, at: [1490, 0], gear: [Heavy Pistol] }
  bo: { side: gang, at: [1500, 0], conditions: [prone] }
steps:
  - { do: aim, by: al, target: bo, with: Heavy Pistol }
  - { do: aim, by: al, target: bo, with: Heavy Pistol, expect: { refused: true } }
  - { do: aim, by: ada, target: bo, with: Sniper Rifle, options: { braced: true } }
  - { do: aim, by: ada, target: bo, with: Sniper Rifle, expect: { clock: 12 } }
  - { do: aim, by: ada, target: bo, with: Sniper Rifle, expect: { clock: 72 } }
  - { do: aim, by: ada, target: bo, with: Sniper Rifle, expect: { clock: 372 } }
  - { do: aim, by: ada, target: bo, with: Sniper Rifle, expect: { clock: 1572 } }
  - { do: aim, by: ada, target: bo, with: Sniper Rifle, expect: { refused: true } }
  - {
      do: attack,
      by: ada,
      target: bo,
      with: Sniper Rifle,
      dice: { ada.attack: [1, 1] },
      expect: { tests: { ada.attack: [{ threshold: 2 }] }, cast: { ada: { aim: 5 } } },
    }
  - { do: move, by: bo, to: [1501, 0] }
  - {
      do: attack,
      by: ada,
      target: bo,
      with: Sniper Rifle,
      dice: { ada.attack: [1, 1] },
      expect: { cast: { ada: { aim: 0 } } },
    }
