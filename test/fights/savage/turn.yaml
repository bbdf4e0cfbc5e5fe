format: 1
title: Pace, running and multi-actions
rules: [SW-88, SW-89, SW-90, SW-105, SW-E13]
ruleset: savage
units: in
cell: 1
cast:
  hero: { wildCard: true, wounds: 1, traits: { fighting: 10 } }
  foe: { traits: { fighting: 6 }, at: [9, 0] }
steps:
  - { do: startCombat, dice: { hero.card: [52], foe.card: [51] }, expect: { cast: { hero: { pace: 5 } } } }
  - { do: move, by: foe, to: [10, 0], expect: { refused: true } }
  - { do: move, by: hero, to: [5, 0], expect: { cast: { hero: { at: [5, 0] } }, asked: { hero.run: false } } }
  - { do: move, by: hero, to: [8, 0], expect: { cast: { hero: { at: [5, 0] } }, asked: { hero.run: true } } }
  - {
      note: "The running die does not ace",
      do: move,
      by: hero,
      to: [8, 0],
      answers: { hero.run: true },
      dice: { hero.run: [6] },
      expect: { cast: { hero: { at: [8, 0] } } },
    }
  - { do: move, by: hero, to: [8, 4], expect: { refused: true } }
  - {
      do: strike,
      by: hero,
      target: foe,
      options: { actions: 2 },
      dice: { hero.attack: [9], hero.wild: [2] },
      expect: { tests: { hero.attack: [{ modifier: -5, total: 4, target: 5, success: false }] } },
    }
  - {
      do: strike,
      by: hero,
      target: foe,
      dice: { hero.attack: [9], hero.wild: [2] },
      expect: { tests: { hero.attack: [{ modifier: -5 }] } },
    }
  - { do: strike, by: hero, target: foe, expect: { refused: true } }
  - { do: endTurn }
  - {
      do: strike,
      by: foe,
      target: hero,
      options: { actions: 3 },
      dice: { foe.attack: [5] },
      expect: { tests: { foe.attack: [{ total: 1 }] } },
    }
  - { do: run, by: foe, expect: { refused: true } }
