format: 1
title: A dropped weapon breaks its lock and can be picked up; the grab costs a defence
rules: [AS-34, AS-35]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0] }
  bo: { side: gang, at: [1, 0], gear: [Knife] }
steps:
  - { do: lockOn, by: bo, target: ada, with: Knife }
  - {
      do: disarm,
      by: ada,
      target: bo,
      dice: { ada.attack: [5, 5] },
      expect: { cast: { bo: { gear: [], lockedOn: null } } },
    }
  - { do: attack, by: bo, target: ada, with: Knife, expect: { refused: true } }
  - {
      do: attack,
      by: bo,
      target: ada,
      dice: { bo.attack: [1, 1] },
      expect: { tests: { bo.attack: [{ threshold: 0 }] } },
    }
  - { do: pickUp, by: ada, target: bo, expect: { cast: { ada: { gear: [Knife] } } } }
  - {
      do: attack,
      by: bo,
      target: ada,
      dice: { bo.attack: [1, 1] },
      expect: { tests: { bo.attack: [{ threshold: 1 }] } },
    }
