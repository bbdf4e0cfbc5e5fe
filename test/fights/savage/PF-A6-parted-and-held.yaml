format: 1
title: A hold ends when the two are parted, and the helpless do not walk outside combat
rules: [SW-46, SW-114, SW-115]
ruleset: savage
units: in
cell: 1
cast:
  ogre: { side: a }
  held: { side: b, at: [1, 0], conditions: [bound], heldBy: ogre }
  stunned: { side: b, at: [0, 5], conditions: [stunned] }
  corpse: { side: b, at: [0, 9], conditions: [dead] }
steps:
  - { do: move, by: held, to: [4, 0], expect: { refused: true } }
  - { do: move, by: stunned, to: [4, 5], expect: { refused: true } }
  - { do: move, by: corpse, to: [4, 9], expect: { refused: true } }
  - { do: goProne, by: corpse, expect: { refused: true } }
  - {
      note: "The GM drags the captive",
      do: move,
      by: held,
      to: [6, 0],
      force: true,
      expect: { cast: { held: { heldBy: null, conditions: { bound: false } } } },
    }
  - do: undo
  - { do: edit, options: { changes: [{ of: held, path: [place, x], to: 6 }] } }
  - { do: crush, by: ogre, target: held, expect: { refused: true } }
