format: 1
title: With no map, a chosen range serves for attacks, locks and suppression
rules: [AS-21, AS-31, AS-35]
ruleset: after-sundown
cast:
  ada: { side: band, at: null, gear: [Heavy Pistol] }
  bo: { side: gang, at: null, gear: [Heavy Pistol], cover: 2 }
steps:
  - { do: attack, by: ada, target: bo, with: Heavy Pistol, expect: { refused: true } }
  - { do: lockOn, by: ada, target: bo, with: Heavy Pistol, options: { range: short } }
  - { do: fireLock, by: ada, dice: { ada.attack: [1, 1] }, expect: { tests: { ada.attack: [{ threshold: 5 }] } } }
  - { do: suppress, by: ada, targets: [bo], with: Heavy Pistol, options: { range: short } }
  - {
      do: fireSuppression,
      by: ada,
      target: bo,
      dice: { ada.attack: [1, 1] },
      expect: { tests: { ada.attack: [{ threshold: 3 }] } },
    }
  - { do: fireSuppression, by: ada, target: bo, expect: { refused: true } }
