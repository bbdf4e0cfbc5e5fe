format: 1
title: "What lasts a turn also ends for those off the tracker"
rules: [CL-89, CL-52]
ruleset: classic
units: yd
seed: 1
combatants: [a, b]
cast:
  a: { traits: { firearms: 1 }, gear: [Service pistol] }
  b: { at: [10, 0] }
  c: { at: [10, 5] }
steps:
  - { do: startCombat, dice: { a.initiative: [9], b.initiative: [1] } }
  - { do: coverFire, by: a, target: c, with: Service pistol, dice: { a.coverFire: [9, 9, 9] } }
  - { do: harm, target: c, options: { levels: 3 }, expect: { cast: { c: { status: pinned stunned } } } }
  - { do: endCombat, expect: { cast: { c: { status: "" } } } }
  - { do: undo }
  - { do: endTurn }
  - {
      do: endTurn,
      dice: { a.initiative: [1], b.initiative: [10] },
      expect: { combat: { round: 2 }, cast: { c: { status: pinned stunned } } },
    }
  - { do: endTurn }
  - { do: endTurn, expect: { combat: { round: 3 }, cast: { c: { status: "" } } } }
  - { do: endCombat }
  - { do: harm, target: b, options: { levels: 3 }, expect: { cast: { b: { status: stunned } } } }
  - { do: passTime, options: { seconds: 60 }, expect: { cast: { b: { status: "" } } } }
