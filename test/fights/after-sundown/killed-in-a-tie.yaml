format: 1
title: Death in a shared step waits for its end, and the dead roll no more
rules: [AS-13, AS-44]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0] }
  bo: { side: gang, at: [1, 0], gear: [Knife] }
steps:
  - { do: startCombat, dice: { ada.initiative: [1, 1, 1, 1], bo.initiative: [1, 1, 1, 1] } }
  - {
      do: harm,
      target: bo,
      options: { damage: 8 },
      expect: { combat: { acting: [ada, bo] }, cast: { bo: { powerLeft: 10, conditions: { dead: true } } } },
    }
  - {
      do: attack,
      by: ada,
      target: bo,
      dice: { ada.attack: [1, 1] },
      expect: { tests: { ada.attack: [{ threshold: 1 }] } },
    }
  - { do: attack, by: bo, target: ada, with: Knife, dice: { bo.attack: [1, 1] } }
  - { do: endTurn, by: bo }
  - {
      do: endTurn,
      by: ada,
      dice: { ada.initiative: [1, 1, 1, 1] },
      expect: { combat: { round: 2, acting: [ada] }, cast: { bo: { powerLeft: 0 } } },
    }
