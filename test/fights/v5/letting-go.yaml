format: 1
title: A hold outlasts the combat and the clock, until it is let go
ruleset: v5
rules: [V5-34, V5-35]
settings: { initiative: rating }
cast: { a: { traits: { awareness: 1 } }, v: {} }
steps:
  - { do: startCombat }
  - { do: grapple, by: a, target: v, dice: { a.attack: [6, 6], v.defence: [2, 2] } }
  - { do: endCombat, expect: { combat: null, cast: { v: { heldBy: a } } } }
  - { do: passTime, options: { seconds: 60 }, expect: { clock: 60, cast: { v: { heldBy: a } } } }
  - { do: release, by: v, expect: { refused: true } }
  - { do: release, by: a, expect: { cast: { a: { holding: null }, v: { heldBy: null } } } }
  - { do: move, by: v, to: [5, 0], expect: { refused: false } }
