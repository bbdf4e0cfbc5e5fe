format: 1
title: One move that passes a foe draws the free attack where it leaves their reach
rules: [SW-69, SW-R23]
ruleset: savage
units: in
cell: 1
cast:
  hero: { side: a, traits: { fighting: 8 }, gear: [Club] }
  guard: { side: b, at: [3, 1], traits: { fighting: 6 }, gear: [Club] }
  tied: { side: b, at: [3, -1], conditions: [helpless] }
steps:
  - { do: startCombat, dice: { hero.card: [52], guard.card: [1] } }
  - {
      do: move,
      by: hero,
      to: [6, 0],
      dice: { guard.attack: [2] },
      expect: { asked: { guard.freeAttack: true, tied.freeAttack: false }, cast: { hero: { at: [6, 0] } } },
    }
  - do: undo
  - {
      note: "Shaken, he goes on. Felled, he stops at the last square in reach",
      do: move,
      by: hero,
      to: [6, 0],
      dice: { guard.attack: [5], guard.damage: [5, 3] },
      expect: { cast: { hero: { at: [6, 0], conditions: { shaken: true } } } },
    }
  - do: undo
  - {
      do: move,
      by: hero,
      to: [6, 0],
      dice: { guard.attack: [5], guard.damage: [5, 4, 1] },
      expect: { cast: { hero: { at: [4, 0], conditions: { incapacitated: true } } } },
    }
  - do: undo
  - {
      note: "A way round",
      do: move,
      by: hero,
      via: [[1, -1], [2, -2]],
      to: [4, -2],
      expect: { asked: { guard.freeAttack: false } },
    }
  - do: undo
  - { do: move, by: hero, to: [6, 0], teleport: true, expect: { asked: { guard.freeAttack: false } } }
  - do: undo
  - { note: "Stopping beside him", do: move, by: hero, to: [4, 0], expect: { asked: { guard.freeAttack: false } } }
