format: 1
title: Fog blurs, then hides
rules: [weather]
ruleset: after-sundown
scene: { weather: thickFog }
cast:
  ada: { side: band, at: [0, 0], traits: { strength: 3 }, gear: [Rifle] }
  bo: { at: [10, 0] }
  cy: { at: [11, 0] }
  di: { at: [101, 0] }
steps:
  - {
      do: attack,
      by: ada,
      target: bo,
      with: Rifle,
      dice: { ada.attack: [1, 1] },
      expect: { tests: { ada.attack: [{ threshold: 2 }] } },
    }
  - {
      do: attack,
      by: ada,
      target: cy,
      with: Rifle,
      dice: { ada.attack: [1, 1] },
      expect: { tests: { ada.attack: [{ threshold: 3 }] } },
    }
  - { do: attack, by: ada, target: di, with: Rifle, expect: { refused: true } }
