format: 1
title: Soaking before the Wounds land
rules: [SW-106, SW-E17]
ruleset: savage
units: in
cell: 1
cast:
  hero: { player: true, wildCard: true, wounds: 1, traits: { vigor: 8 }, conditions: [shaken] }
steps:
  - {
      do: harm,
      target: hero,
      options: { damage: 14 },
      answers: { hero.soak: true },
      dice: { hero.soak: [6], hero.wild: [3] },
      expect:
        {
          tests: { hero.soak: [{ total: 5 }] },
          cast: { hero: { wounds: 2, bennies: 2, conditions: { shaken: true } } },
        },
    }
  - do: undo
  - {
      do: harm,
      target: hero,
      options: { damage: 14 },
      answers: { hero.soak: true },
      dice: { hero.soak: [8, 1], hero.wild: [3] },
      expect:
        {
          tests: { hero.soak: [{ total: 8 }] },
          cast: { hero: { wounds: 1, bennies: 2, conditions: { shaken: false } } },
        },
    }
  - { do: harm, target: hero, options: { damage: 6 }, expect: { asked: { hero.soak: false } } }
