format: 1
title: Damage against Toughness
rules: [SW-83, SW-103, SW-E16]
ruleset: savage
units: in
cell: 1
cast:
  fresh: { wildCard: true, traits: { vigor: 8 }, gear: [Ballistic Vest] }
  shaken: { wildCard: true, traits: { vigor: 8 }, gear: [Ballistic Vest], conditions: [shaken] }
steps:
  - {
      do: harm,
      targets: &both [fresh, shaken],
      options: { damage: 6, ap: 1 },
      expect: { cast: { fresh: { wounds: 0, conditions: { shaken: false } }, shaken: { wounds: 0 } } },
    }
  - {
      do: harm,
      targets: *both,
      options: { damage: 7, ap: 1 },
      expect: &shakes { cast: { fresh: { wounds: 0, conditions: { shaken: true } }, shaken: { wounds: 1 } } },
    }
  - do: undo
  - { do: harm, targets: *both, options: { damage: 10, ap: 1 }, expect: *shakes }
  - do: undo
  - {
      do: harm,
      targets: *both,
      options: { damage: 11, ap: 1 },
      expect: { cast: { fresh: { wounds: 1, conditions: { shaken: true } }, shaken: { wounds: 1 } } },
    }
  - do: undo
  - {
      do: harm,
      targets: *both,
      options: { damage: 15, ap: 1 },
      expect: { cast: { fresh: { wounds: 2 }, shaken: { wounds: 2 } } },
    }
  - do: undo
  - {
      do: harm,
      target: fresh,
      options: { damage: 5, ap: 5 },
      expect: { cast: { fresh: { conditions: { shaken: false } } } },
    }
  - { do: harm, targets: *both, options: { damage: 6, ap: 5 }, expect: *shakes }
