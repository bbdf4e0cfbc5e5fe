format: 1
title: Grappling
rules: [SW-41, SW-42, SW-43, SW-44, SW-45, SW-78, SW-115, SW-116, SW-R15, SW-R17, SW-E19]
ruleset: savage
units: in
cell: 1
cast:
  hero: { side: party, wildCard: true, traits: { athletics: 10, size: 2 } }
  ogre: { traits: { athletics: 12, size: 4 }, at: [1, 0] }
  small: { side: party, traits: { athletics: 6, size: 1 }, at: [9, 9] }
steps:
  - {
      do: grapple,
      by: hero,
      target: ogre,
      dice: { hero.grapple: [10, 2], hero.wild: [3], ogre.resist: [5] },
      expect:
        {
          tests: { hero.grapple: [{ total: 10, raises: 1 }] },
          cast:
            {
              ogre: { heldBy: hero, conditions: { bound: true, distracted: true, vulnerable: true } },
              hero: { conditions: { vulnerable: true } },
            },
        },
    }
  - { do: strike, by: ogre, target: hero, expect: { refused: true } }
  - {
      do: release,
      by: hero,
      target: ogre,
      expect: { cast: { ogre: { conditions: { bound: false } }, hero: { conditions: { vulnerable: false } } } },
    }
  - {
      do: grapple,
      by: hero,
      target: ogre,
      dice: { hero.grapple: [10, 2], hero.wild: [3], ogre.resist: [10] },
      expect: { cast: { ogre: { heldBy: null } } },
    }
  - {
      note: "Higher, but under 4",
      do: grapple,
      by: hero,
      target: ogre,
      dice: { hero.grapple: [5], hero.wild: [3], ogre.resist: [2] },
      expect: { cast: { ogre: { heldBy: null } } },
    }
  - {
      do: grapple,
      by: ogre,
      target: hero,
      dice: { ogre.grapple: [2], hero.resist: [2], hero.wild: [2] },
      expect: { tests: { ogre.grapple: [{ modifier: -2 }], hero.resist: [{ modifier: 0 }] } },
    }
  - {
      do: grapple,
      by: hero,
      target: ogre,
      dice: { hero.grapple: [10, 2], hero.wild: [3], ogre.resist: [7] },
      expect:
        {
          cast:
            {
              ogre: { conditions: { entangled: true, bound: false, distracted: true, vulnerable: false } },
              hero: { conditions: { vulnerable: false } },
            },
        },
    }
  - { do: move, by: small, to: [2, 0] }
  - { do: grapple, by: small, target: ogre, expect: { refused: true } }
  - { do: grapple, by: small, target: ogre, force: true, dice: { small.grapple: [2], ogre.resist: [7] } }
  - { do: startCombat, dice: { hero.card: [52], ogre.card: [51], small.card: [50] } }
  - {
      do: grapple,
      by: hero,
      target: ogre,
      dice: { hero.grapple: [7], hero.wild: [3], ogre.resist: [7] },
      expect:
        {
          tests: { hero.grapple: [{ modifier: -1, target: 5, raises: 0 }] },
          cast: { ogre: { conditions: { bound: true, entangled: false } } },
        },
    }
  - do: undo
  - do: endTurn
  - { do: move, by: ogre, to: [1, 1], expect: { refused: true } }
