format: 1
title: Minor actions
ruleset: v5
rules: [V5-12, V5-13, V5-14, V5-15, V5-16, V5-17, V5-42, V5-R06, V5-R13, V5-E12]
settings: { initiative: rating }
cast:
  a:
    {
      player: true,
      gear: [Pistol, { name: Knife, readied: false }],
      traits: { composure: 3, firearms: 3, dexterity: 3, melee: 3, athletics: 2 },
    }
  far: { at: [26, 0], cover: hard, traits: { athletics: 1, awareness: 1 } }
  near: { at: [1, 0] }
steps:
  - {
      do: attack,
      by: a,
      target: far,
      with: Pistol,
      options: { reload: true },
      dice: { a.attack: [7, 9], far.defence: [6, 2, 3] },
      expect: { tests: { a.attack: [{ pool: 2, margin: 1 }] } },
    }
  - {
      do: attack,
      by: a,
      target: near,
      with: Knife,
      options: { stationary: true },
      dice: { a.attack: [2, 2, 2, 2, 2] },
      expect: { cast: { a: { weapons: { Knife: { readied: true } } } } },
    }
  - { do: undo }
  - {
      do: attack,
      by: a,
      target: near,
      with: Knife,
      options: { stationary: true, rummage: true, move: true },
      overrides: { "pool:draw": -2 },
      dice: { a.attack: [2] },
      expect: { tests: { a.attack: [{ pool: 1 }] } },
    }
  - { do: undo }
  - { do: startCombat }
  - {
      do: minor,
      by: a,
      with: Knife,
      options: { draw: true, rummage: true },
      answers: { a.minorActions: [rummage] },
      expect: { cast: { a: { acted: true, weapons: { Knife: { readied: false } } } } },
    }
  - { do: undo }
  - {
      do: minor,
      by: a,
      with: Knife,
      options: { draw: true, rummage: true },
      answers: { a.minorActions: [draw, rummage] },
      expect: { cast: { a: { weapons: { Knife: { readied: true } } } } },
    }
  - { do: undo }
  - { do: move, by: a, to: [4, 0], note: More than a few steps. }
  - {
      do: attack,
      by: a,
      target: far,
      with: Pistol,
      options: { stationary: true },
      dice: { a.attack: [2, 2, 2, 2, 2] },
      expect: { tests: { a.attack: [{ pool: 5 }] } },
    }
  - { do: undo }
  - { do: undo }
  - { do: dodge, by: a, options: { rummage: true } }
  - {
      do: attack,
      by: near,
      target: a,
      force: true,
      dice: { near.attack: [2, 2], a.defence: [2, 2, 2] },
      expect: { tests: { a.defence: [{ pool: 3 }] } },
    }
  - {
      do: attack,
      by: near,
      target: a,
      force: true,
      note: Only the first dodge pays.,
      dice: { near.attack: [2, 2], a.defence: [2, 2, 2, 2] },
      expect: { tests: { a.defence: [{ pool: 4 }] } },
    }
