format: 1
title: Pushing
rules: [SW-55, SW-56, SW-57, SW-58, SW-59, SW-60, SW-R20, SW-R23, SW-E21]
ruleset: savage
units: in
cell: 1
cast:
  hero: { wildCard: true, traits: { strength: 8 }, gear: [Shield] }
  foe: { traits: { athletics: 6 }, at: [1, 0] }
  ogre: { traits: { size: 4, strength: 8 }, at: [1, 1] }
steps:
  - { do: push, by: hero, target: ogre, expect: { refused: true } }
  - {
      do: push,
      by: hero,
      target: foe,
      options: { ran: 3 },
      dice: { hero.push: [7], hero.wild: [3], foe.resist: [6, 1], foe.footing: [5] },
      expect:
        {
          tests: { hero.push: [{ total: 11, target: 7, raises: 1 }], foe.footing: [{ total: 3 }] },
          cast: { foe: { at: [3, 0], conditions: { prone: true } } },
          asked: { hero.freeAttack: false },
        },
    }
  - do: undo
  - {
      do: push,
      by: ogre,
      target: foe,
      dice: { ogre.push: [7], foe.resist: [3], foe.footing: [6, 1] },
      expect: { cast: { foe: { at: [1, -4], conditions: { prone: false } } } },
    }
  - do: undo
  - {
      do: push,
      by: foe,
      target: hero,
      dice: { foe.push: [5], hero.resist: [2], hero.wild: [2, 5], hero.footing: [3] },
      expect:
        { tests: { hero.resist: [{ total: 4 }], hero.footing: [{ modifier: -2 }] }, cast: { hero: { at: [-1, 0] } } },
    }
