format: 1
title: Rain makes locations doubtful, and the larger of doubt and cover counts
rules: [AS-24, weather]
ruleset: after-sundown
scene: { weather: heavyRain }
cast:
  ada: { side: band, at: [0, 0], traits: { strength: 3 }, gear: [Rifle] }
  bo: { at: [5, 0] }
  cy: { at: [6, 0] }
  di: { at: [7, 0], cover: 2 }
steps:
  - {
      do: attack,
      by: ada,
      target: bo,
      with: Rifle,
      dice: { ada.attack: [1, 1] },
      expect: { tests: { ada.attack: [{ threshold: 1 }] } },
    }
  - {
      do: attack,
      by: ada,
      target: cy,
      with: Rifle,
      dice: { ada.attack: [1, 1] },
      expect: { tests: { ada.attack: [{ threshold: 3 }] } },
    }
  - {
      do: attack,
      by: ada,
      target: di,
      with: Rifle,
      dice: { ada.attack: [1, 1] },
      expect: { tests: { ada.attack: [{ threshold: 4 }] } },
    }
