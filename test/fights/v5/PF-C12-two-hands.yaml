format: 1
title: "Drawing a weapon puts away what the hands have no room for"
rules: [V5-15]
ruleset: v5
seed: 1
cast:
  a: { gear: [Rifle, { name: Knife, readied: false }] }
  b: {}
steps:
  - {
      do: attack,
      by: a,
      target: b,
      with: Knife,
      expect: { cast: { a: { weapons: { Knife: { readied: true }, Rifle: { readied: false } } } } },
    }
