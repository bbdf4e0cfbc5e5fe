format: 1
title: Rapid Thought, Nimble Feet and Quicken Sight hold for the scene
rules: [AS-16, AS-25]
ruleset: after-sundown
cast:
  ada:
    {
      side: band,
      at: [0, 0],
      traits: { potency: 2 },
      powers: [Nimble Feet, Quicken Sight, Rapid Thought],
      gear: [Light Pistol, Heavy Pistol],
    }
  bo: { side: gang, at: [4, 0], gear: [Light Pistol] }
steps:
  - {
      do: startCombat,
      dice: { bo.initiative: [5, 5, 5, 5] },
      answers: { ada.celerity: true },
      expect: { combat: { acting: [ada] }, cast: { ada: { powerLeft: 13 } } },
    }
  - { do: move, by: ada, to: [-32, 0], expect: { cast: { ada: { pace: slowSearch } } } }
  - { do: move, by: ada, to: [0, 0], expect: { cast: { ada: { pace: carefulWalk } } } }
  - { do: dodge, by: ada, dice: { ada.dodge: [1, 1, 1, 1, 1, 1, 1, 1] } }
  - { do: endTurn, by: ada }
  - {
      do: attack,
      by: bo,
      target: ada,
      with: Light Pistol,
      dice: { bo.attack: [1, 1] },
      expect: { tests: { bo.attack: [{ threshold: 2 }] } },
    }
  - { do: endCombat }
  - { do: endScene, expect: { cast: { ada: { conditions: { celerity: false } } } } }
  - {
      do: attack,
      by: bo,
      target: ada,
      with: Light Pistol,
      dice: { bo.attack: [1, 1] },
      expect: { tests: { bo.attack: [{ threshold: 1 }] } },
    }
