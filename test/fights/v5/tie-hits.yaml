format: 1
title: A tie that hits, by the world's setting
ruleset: v5
rules: [V5-R04]
settings: { defenceTie: hit }
cast: { a: { gear: [Knife] }, b: {} }
steps:
  - {
      do: attack,
      by: a,
      target: b,
      with: Knife,
      dice: &tie { a.attack: [6, 2], b.defence: [6, 2] },
      expect: { cast: { b: { health: { superficial: 1 } } } },
    }
  - { do: grapple, by: a, target: b, dice: *tie, expect: { cast: { b: { heldBy: null } } } }
  - {
      do: grapple,
      by: a,
      target: b,
      answers: { b.defence: hitBack },
      dice: *tie,
      expect: { cast: { a: { health: { superficial: 1 } }, b: { heldBy: null } } },
    }
