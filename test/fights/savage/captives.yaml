format: 1
title: Crushing, biting and breaking free
rules: [SW-46, SW-48, SW-117, SW-R16, SW-E20]
ruleset: savage
units: in
cell: 1
cast:
  hero: { wildCard: true, traits: { strength: 10, athletics: 8 }, gear: [Bite] }
  foe: { wildCard: true, traits: { vigor: 10, athletics: 8 }, at: [1, 0], conditions: [bound], heldBy: hero }
  other: { at: [0, 1] }
steps:
  - { do: crush, by: hero, target: other, expect: { refused: true } }
  - {
      do: crush,
      by: hero,
      target: foe,
      dice: { hero.crush: [6], hero.wild: [2], hero.damage: [7], hero.bonus: [4] },
      expect:
        {
          tests: { hero.crush: [{ total: 8, raises: 1 }], hero.damage: [{ total: 11 }] },
          cast: { foe: { wounds: 1, conditions: { shaken: true } } },
        },
    }
  - do: undo
  - {
      do: crush,
      by: hero,
      with: Bite,
      target: foe,
      dice: { hero.crush: [2], hero.wild: [2], hero.damage: [1, 2] },
      expect: { tests: { hero.damage: [{ dice: [10, 6] }] } },
    }
  - {
      note: "Distracted, against a Vulnerable grappler",
      do: escape,
      by: foe,
      dice: { foe.escape: [5], foe.wild: [2], hero.resist: [4], hero.wild: [2] },
      expect:
        { tests: { foe.escape: [{ modifier: 0 }] }, cast: { foe: { conditions: { bound: false, entangled: true } } } },
    }
  - {
      do: escape,
      by: foe,
      options: { brawn: strength },
      dice: { foe.escape: [6, 3], foe.wild: [2], hero.resist: [4], hero.wild: [2] },
      expect: &free { cast: { foe: { heldBy: null, conditions: { bound: false, entangled: false } } } },
    }
  - do: undo
  - {
      do: escape,
      by: foe,
      options: { brawn: strength },
      dice: { foe.escape: [5], foe.wild: [2], hero.resist: [4], hero.wild: [2] },
      expect: { tests: { foe.escape: [{ modifier: -4, success: false }] } },
    }
  - do: undo
  - do: undo
  - {
      do: escape,
      by: foe,
      dice: { foe.escape: [8, 1], foe.wild: [2], hero.resist: [4], hero.wild: [2] },
      expect: *free,
    }
  - do: undo
  - {
      do: afflict,
      target: hero,
      options: { affliction: shaken },
      expect: { cast: { foe: { conditions: { bound: true } } } },
    }
  - { do: afflict, target: hero, options: { affliction: stunned }, expect: *free }
