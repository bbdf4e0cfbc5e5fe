format: 1
title: Attacking several
ruleset: v5
rules: [V5-71]
cast: { a: { hunger: 3, traits: { strength: 4, brawl: 3 } }, b: {}, c: {}, weak: { traits: { strength: 1 } } }
steps:
  - {
      do: attack,
      by: a,
      targets: [b, c],
      options: { stationary: true },
      dice: { a.attack: [6, 6, 2, 2], a.hunger: [6, 6, 2] },
      expect:
        {
          tests: { a.attack: [{ pool: 4, hunger: 2 }, { pool: 3, hunger: 1 }] },
          cast: { b: { health: { superficial: 2 } }, c: { health: { superficial: 0 } } },
        },
    }
  - {
      do: attack,
      by: a,
      targets: [b, c],
      options: { stationary: true },
      answers: { a.split: [1, 6] },
      dice: { a.attack: [2, 2, 2, 2], a.hunger: [2, 2, 2] },
      expect: { tests: { a.attack: [{ pool: 1, hunger: 1 }, { pool: 6, hunger: 2 }] } },
    }
  - { do: attack, by: weak, targets: [b, c], expect: { refused: true } }
