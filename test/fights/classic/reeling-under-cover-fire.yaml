format: 1
title: "Getting up and diving are both owed, in that order"
rules: [CL-35, CL-52]
ruleset: classic
units: yd
seed: 1
cast:
  a: { traits: { firearms: 1 }, gear: [Service pistol] }
  b: { at: [10, 0] }
steps:
  - { do: harm, target: b, options: { levels: 5 } }
  - { do: passTime, options: { seconds: 3 } }
  - { do: coverFire, by: a, target: b, with: Service pistol, dice: { a.coverFire: [9, 9, 9] } }
  - { do: dive, by: b, expect: { refused: true } }
  - { do: standUp, by: b, expect: { cast: { b: { status: pinned } } } }
  - { do: dive, by: b, expect: { cast: { b: { status: prone, reeling: false } } } }
