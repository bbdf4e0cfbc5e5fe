format: 1
title: One roll against four Willpowers
rules: [CL-50, CL-51, CL-52, CL-E19, CL-R20]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2, perception: 4 }, gear: [Service pistol] }
  b: { at: [10, 0], traits: { dexterity: 3, firearms: 2, willpower: 4 }, gear: [Service pistol], willpowerSpent: 3 }
  c: { at: [10, 0], traits: { willpower: 7 }, cover: good }
  d: { at: [10, 0], traits: { willpower: 8 } }
  e: { at: [10, 0], traits: { willpower: 9 } }
steps:
  - { do: aim, by: b, target: a, with: Service pistol }
  - do: startCombat
    dice: { a.initiative: [10], b.initiative: [8], c.initiative: [5], d.initiative: [3], e.initiative: [1] }
  - do: coverFire
    by: a
    targets: [b, e]
    with: Service pistol
    dice: { a.coverFire: [1, 5, 2, 2, 2, 2] }
    expect: { tests: { a.coverFire: [{ botch: false }] } }
  - { do: undo }
  - do: coverFire
    by: a
    targets: [b, e]
    with: Service pistol
    dice: { a.coverFire: [1, 3, 2, 2, 2, 2] }
    expect: { tests: { a.coverFire: [{ botch: true }] } }
  - { do: undo }
  - do: coverFire
    by: a
    targets: [b, c, d, e]
    with: Service pistol
    dice: { a.coverFire: [3, 5, 7, 7, 8, 1] }
    expect:
      tests: { a.coverFire: [{ against: { b: 3, c: 2, d: 0, e: 0 }, botch: false }] }
      cast:
        {
          a: { loaded: { Service pistol: 12 }, actionsLeft: 0 },
          b: { status: pinned, aimingAt: null, wounds: { bashing: 0, lethal: 0, aggravated: 0 } },
          c: { status: pinned },
          d: { status: "" },
          e: { status: "" },
        }
  - { do: endTurn, expect: { combat: { acting: [b] } } }
  - { do: attack, by: b, target: a, with: Service pistol, expect: { refused: true } }
  - { do: dive, by: b, expect: { cast: { b: { status: prone, actionsLeft: 0 } } } }
  - { do: endTurn, expect: { combat: { acting: [c] } } }
  - { do: dive, by: c, expect: { cast: { c: { status: "", cover: good, actionsLeft: 0 } } } }
