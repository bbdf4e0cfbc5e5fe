format: 1
title: A round's moves add up, in the printed feet
rules: [AS-17, AS-26]
ruleset: after-sundown
units: ft
cast:
  ada: { side: band, at: [0, 0], traits: { agility: 3, intuition: 0 }, gear: [Heavy Pistol] }
  bo: { side: gang, at: [15, 12], traits: { agility: 1, intuition: 0 } }
steps:
  - { do: startCombat, dice: { ada.initiative: [5, 1, 1], bo.initiative: [1] } }
  - { do: move, by: ada, to: [15, 0], expect: { cast: { ada: { pace: slowSearch } } } }
  - { do: move, by: ada, to: [0, 0], expect: { cast: { ada: { pace: carefulWalk } } } }
  - { do: move, by: ada, to: [15, 0] }
  - {
      do: attack,
      by: ada,
      target: bo,
      with: Heavy Pistol,
      dice: { ada.attack: [1] },
      expect: { tests: { ada.attack: [{ threshold: 2 }] } },
    }
  - { do: move, by: ada, to: [315, 0], expect: { refused: true } }
  - { do: endTurn }
  - {
      do: endTurn,
      dice: { ada.initiative: [5, 1, 1], bo.initiative: [1] },
      expect: { cast: { ada: { pace: slowSearch } } },
    }
  - { do: hurry, by: ada, dice: { ada.hurry: [5, 5, 1, 1, 1] } }
  - { do: move, by: ada, to: [411, 0], expect: { cast: { ada: { pace: drainingSprint } } } }
