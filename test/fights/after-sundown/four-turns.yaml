format: 1
title: Edge buys passes up to four turns, for one round
rules: [AS-15]
ruleset: after-sundown
cast:
  ada: { traits: { edge: 5, agility: 1, intuition: 0 } }
  bo: { traits: { agility: 1, intuition: 0 } }
steps:
  - { do: startCombat, dice: { ada.initiative: [5], bo.initiative: [1] } }
  - { do: endTurn, by: ada }
  - { do: endTurn, by: bo, answers: { ada.buyPass: true }, expect: { combat: { round: 1, pass: 2, acting: [ada] } } }
  - { do: buyPass, by: ada }
  - { do: buyPass, by: ada }
  - { do: buyPass, by: ada, expect: { refused: true, cast: { ada: { edgeLeft: 2 } } } }
  - { do: endTurn, by: ada }
  - { do: endTurn, by: ada, expect: { combat: { pass: 4, acting: [ada] } } }
  - {
      do: endTurn,
      by: ada,
      dice: { ada.initiative: [1], bo.initiative: [5] },
      expect: { asked: { ada.buyPass: false }, combat: { round: 2, acting: [bo] } },
    }
  - { do: endTurn, by: bo }
  - {
      do: endTurn,
      by: ada,
      dice: { ada.initiative: [1], bo.initiative: [5] },
      expect: { asked: { ada.buyPass: true }, combat: { round: 3 }, clock: 24 },
    }
