format: 1
title: "An aim helps the only shot of a split pool, and none of several"
rules: [CL-14, CL-17]
ruleset: classic
units: yd
seed: 1
cast:
  a: { traits: { firearms: 2, dodge: 2 }, gear: [Service pistol] }
  b: { at: [10, 0] }
steps:
  - { do: aim, by: a, target: b, with: Service pistol }
  - { do: startCombat, dice: { a.initiative: [9], b.initiative: [1] } }
  - { do: split, by: a, options: { first: shoot, second: dodge } }
  - {
      do: attack,
      by: a,
      target: b,
      with: Service pistol,
      dice: { a.attack: [2, 2] },
      expect: { tests: { a.attack: [{ difficulty: 4 }] } },
    }
  - { do: undo }
  - { do: undo }
  - { do: split, by: a }
  - {
      do: attack,
      by: a,
      target: b,
      with: Service pistol,
      dice: { a.attack: [2, 2] },
      expect: { tests: { a.attack: [{ difficulty: 6 }] } },
    }
