format: 1
title: With the setting on, a wound breaks a lock
rules: [AS-35]
ruleset: after-sundown
settings: { woundsDistract: true }
cast:
  ada: { at: [0, 0] }
  bo: { at: [1, 0] }
steps:
  - { do: lockOn, by: ada, target: bo }
  - { do: harm, target: ada, options: { damage: 1 }, expect: { cast: { ada: { lockedOn: null } } } }
