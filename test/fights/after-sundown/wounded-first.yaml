format: 1
title: A locked shot weakens the action that it answers, and draws no reaction
rules: [AS-35]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], gear: [Light Pistol] }
  bo: { side: gang, at: [3, 0], gear: [Light Pistol] }
steps:
  - { do: lockOn, by: ada, target: bo, with: Light Pistol }
  - {
      do: lockOn,
      by: bo,
      target: ada,
      with: Light Pistol,
      expect: { asked: { ada.lockOn: true }, cast: { ada: { lockedOn: bo } } },
    }
  - {
      do: attack,
      by: bo,
      target: ada,
      with: Light Pistol,
      answers: { ada.lockOn: true },
      dice: { ada.attack: [5, 1], bo.soak: [5, 5], bo.attack: [1] },
      expect: { asked: { bo.lockOn: false }, cast: { bo: { wounds: [1, 1, 0] } } },
    }
