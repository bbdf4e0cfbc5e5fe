format: 1
title: "A plan helps an ambush and cover fire, which are tactical tasks"
rules: [CL-31]
ruleset: classic
units: yd
seed: 1
cast:
  lead: { traits: { leadership: 3 } }
  a: { traits: { firearms: 1 }, gear: [Service pistol] }
  b: { at: [10, 0], traits: { willpower: 8 } }
steps:
  - { do: coordinate, by: lead, target: a, options: { task: task }, dice: { lead.coordinate: [6, 6, 6, 2, 2] } }
  - {
      do: ambush,
      by: a,
      target: b,
      dice: { a.stealth: [2, 2], b.alertness: [2, 2] },
      expect: { tests: { a.stealth: [{ difficulty: 4 }] }, cast: { a: { coordination: 0 } } },
    }
  - { do: undo }
  - {
      do: coverFire,
      by: a,
      target: b,
      with: Service pistol,
      dice: { a.coverFire: [5, 4, 2] },
      expect: { tests: { a.coverFire: [{ against: { b: 1 } }] }, cast: { a: { coordination: 0 } } },
    }
