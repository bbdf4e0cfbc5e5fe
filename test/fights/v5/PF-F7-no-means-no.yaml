format: 1
title: "The GM's No allows no minor action, and a named target is not swapped for another"
rules: [V5-14, V5-36]
ruleset: v5
seed: 1
cast:
  a: { player: true, gear: [{ name: Knife, readied: false }] }
  b: { at: [1, 0] }
  c: { at: [0, 1] }
steps:
  - {
      do: minor,
      by: a,
      with: Knife,
      options: { draw: true, rummage: true },
      answers: { a.minorActions: false },
      expect: { cast: { a: { weapons: { Knife: { readied: false } } } } },
    }
  - { do: grapple, by: a, target: b, dice: { a.attack: [6, 6], b.defence: [2, 2] } }
  - { do: struggle, by: a, target: c, expect: { refused: true } }
  - { do: release, by: a, target: c, expect: { refused: true } }
  - { do: release, by: a, target: b, expect: { cast: { b: { heldBy: null } } } }
