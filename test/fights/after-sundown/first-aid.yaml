format: 1
title: Once, within the hour, and differently for the Dying
rules: [AS-58]
ruleset: after-sundown
cast:
  ada: { traits: { logic: 2, medicine: 3 } }
  bo: { wounds: [6, 6, 6] }
  cy: { wounds: [10, 10, 0] }
  di: { wounds: [10, 10, 0] }
  ed: { wounds: [3, 3, 0] }
steps:
  - {
      do: firstAid,
      by: ada,
      target: bo,
      dice: { ada.firstAid: [5, 5, 5, 5] },
      expect: { clock: 1200, cast: { bo: { wounds: [3, 3, 3] } } },
    }
  - { do: firstAid, by: ada, target: bo, expect: { refused: true } }
  - {
      do: firstAid,
      by: ada,
      target: cy,
      dice: { ada.firstAid: [5, 5, 5, 5] },
      expect: { clock: 1500, cast: { cy: { wounds: [9, 9, 0], conditions: { dying: false } } } },
    }
  - {
      do: firstAid,
      by: ada,
      target: di,
      dice: { ada.firstAid: [5, 1, 1, 1] },
      expect: { clock: 1800, cast: { di: { wounds: [10, 10, 0], dyingIn: 3000 } } },
    }
  - { do: passTime, options: { seconds: 1801 } }
  - { do: firstAid, by: ada, target: ed, expect: { refused: true } }
