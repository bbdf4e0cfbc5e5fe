format: 1
title: Who is messy and who is bestial
ruleset: v5
rules: [V5-R15]
cast: { a: { hunger: 2, traits: { brawl: 1 } }, b: { hunger: 2, traits: { brawl: 1, athletics: 1 } } }
steps:
  - {
      do: attack,
      by: a,
      target: b,
      answers: { b.defence: dodge },
      dice: &tie { a.attack: [10], a.hunger: [10, 1], b.defence: [10], b.hunger: [10, 1] },
      expect: { tests: { a.attack: [{ bestial: true, messy: false }], b.defence: [{ bestial: false, messy: true }] } },
    }
  - {
      do: attack,
      by: a,
      target: b,
      answers: { b.defence: hitBack },
      dice: *tie,
      expect: { tests: { a.attack: [{ bestial: false, messy: true }], b.defence: [{ messy: true }] } },
    }
