format: 1
title: Resistance slows a poison, whose conditions come with the first box
rules: [AS-54]
ruleset: after-sundown
cast:
  ada: { gear: [Tranq Dart, Meth] }
  bo: {}
  cy: { powers: [Patience of the Mountains] }
steps:
  - {
      do: poison,
      by: ada,
      targets: [bo, cy],
      with: Tranq Dart,
      dice: { bo.resist: [5, 1] },
      expect: { cast: { bo: { conditions: { fatigue: false } } } },
    }
  - {
      do: passTime,
      options: { seconds: 12 },
      expect: { cast: { bo: { wounds: [1, 0, 0], conditions: { fatigue: true } } } },
    }
  - {
      do: passTime,
      options: { minutes: 10 },
      expect: { cast: { bo: { wounds: [3, 0, 0], conditions: { fatigue: false } }, cy: { wounds: [0, 0, 0] } } },
    }
  - { do: poison, by: ada, with: Meth, dice: { ada.resist: [1, 1] } }
  - { do: poison, by: ada, with: Meth }
  - {
      do: passTime,
      options: { seconds: 24 },
      expect: { cast: { ada: { wounds: [0, 0, 0], conditions: { stimulation: true } } } },
    }
  - {
      do: passTime,
      options: { minutes: 240 },
      expect: { cast: { ada: { conditions: { stimulation: false, fatigue: true } } } },
    }
  - { do: afflict, target: bo, options: { cause: Frost, delay: 8 }, dice: { bo.resist: [5, 1] } }
  - { do: passTime, options: { minutes: 239 }, expect: { cast: { bo: { wounds: [4, 1, 0] } } } }
