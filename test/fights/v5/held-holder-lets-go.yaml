format: 1
title: "Whoever is grappled loses their own hold"
rules: [V5-35]
ruleset: v5
seed: 1
cast:
  a: {}
  b: { at: [1, 0] }
  c: { at: [0, 1] }
steps:
  - { do: grapple, by: a, target: b, dice: { a.attack: [6, 6], b.defence: [2, 2] } }
  - {
      do: grapple,
      by: c,
      target: a,
      dice: { c.attack: [6, 6], a.defence: [2, 2] },
      expect: { cast: { a: { heldBy: c, holding: null }, b: { heldBy: null } } },
    }
  - { do: minor, by: a, options: { move: true }, expect: { refused: true } }
  - { do: grapple, by: a, target: b, dice: { a.attack: [6, 6], b.defence: [2, 2] }, force: true }
  - { do: struggle, by: a, options: { grip: damage }, expect: { refused: true } }
  - {
      do: escape,
      by: b,
      dice: { b.struggle: [2, 2], a.struggle: [6, 6] },
      expect: { asked: { a.grip: false }, cast: { b: { health: { superficial: 0 } } } },
    }
