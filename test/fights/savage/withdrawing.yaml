format: 1
title: Free attacks on someone who leaves
rules: [SW-38, SW-69, SW-R23, SW-E24]
ruleset: savage
units: in
cell: 1
cast:
  hero: { wildCard: true, traits: { fighting: 8, athletics: 6 }, gear: [Club] }
  shaken: { side: foes, at: [1, 1], conditions: [shaken] }
  stunned: { side: foes, at: [1, -1], conditions: [stunned] }
  fit: { side: foes, at: [1, 0], traits: { fighting: 6, athletics: 6, shooting: 8 }, gear: [Club, Pistol] }
steps:
  - { do: startCombat, dice: { hero.card: [52], shaken.card: [51] } }
  - {
      do: move,
      by: hero,
      to: [-3, 0],
      dice: { fit.attack: [5], fit.damage: [1, 1] },
      expect:
        {
          tests: { fit.attack: [{ modifier: 1, total: 6, target: 6, success: true }] },
          cast: { hero: { at: [-3, 0] } },
        },
    }
  - do: undo
  - { note: "Still beside the fit one", do: move, by: hero, to: [0, 1], expect: { asked: { fit.freeAttack: false } } }
  - do: undo
  - {
      do: move,
      by: hero,
      to: [-3, 0],
      answers: { fit.freeAttack: grapple },
      dice: { fit.grapple: [3], hero.resist: [2], hero.wild: [2] },
      expect: { cast: { hero: { at: [0, 0], conditions: { entangled: true } } } },
    }
  - do: undo
  - {
      do: withdraw,
      by: hero,
      answers: { fit.freeAttack: shoot },
      dice: { fit.attack: [5] },
      expect: { tests: { fit.attack: [{ die: 8, target: 6 }] }, cast: { fit: { loaded: { Pistol: 11 } } } },
    }
  - { note: "One attack each", do: move, by: hero, to: [-3, 0], expect: { asked: { fit.freeAttack: false } } }
