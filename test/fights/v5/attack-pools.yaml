format: 1
title: The pool of each weapon
ruleset: v5
rules: [V5-19, V5-20, V5-21, V5-38, V5-39, V5-40, V5-41, V5-44, V5-73, V5-85, V5-R13]
settings: { initiative: rating }
cast:
  a:
    traits:
      {
        strength: 1,
        dexterity: 3,
        composure: 2,
        resolve: 5,
        brawl: 1,
        melee: 2,
        firearms: 1,
        athletics: 3,
        awareness: 5,
      }
    gear: [Knife, Fire Axe, Crossbow, Mounted Machine Gun, Firebomb, Hurled Car]
  mighty: { gear: [{ name: Unnatural Might, active: true, dice: 1 }, Unnatural Speed], traits: { awareness: 2 } }
  m: { gear: [Hurled Car], traits: { nature: mortal, awareness: 1 } }
  t: { traits: { stamina: 5 } }
steps:
  - {
      do: attack,
      by: a,
      target: t,
      options: &still { stationary: true },
      dice: { a.attack: [6, 2] },
      expect: { tests: { a.attack: [{ pool: 2, margin: 0 }] }, cast: { t: { health: { superficial: 0 } } } },
    }
  - {
      do: attack,
      by: a,
      target: t,
      with: Knife,
      options: *still,
      dice: { a.attack: [2, 2, 2, 2, 2] },
      expect: { tests: { a.attack: [{ pool: 5 }] } },
    }
  - {
      do: attack,
      by: a,
      target: t,
      with: Fire Axe,
      options: *still,
      dice: { a.attack: [2, 2, 2] },
      expect: { tests: { a.attack: [{ pool: 3 }] } },
    }
  - {
      do: attack,
      by: a,
      target: t,
      with: Crossbow,
      options: *still,
      dice: { a.attack: [2, 2, 2] },
      expect: { tests: { a.attack: [{ pool: 3 }] } },
    }
  - {
      do: attack,
      by: a,
      target: t,
      with: Mounted Machine Gun,
      options: { stationary: true, mode: sniper },
      dice: { a.attack: [2, 2, 2, 2, 2, 2] },
      expect: { tests: { a.attack: [{ pool: 6 }] } },
    }
  - {
      do: attack,
      by: a,
      target: t,
      with: Firebomb,
      options: *still,
      dice: { a.attack: [6, 2, 2, 2, 2, 2] },
      expect: { cast: { t: { health: { aggravated: 2 } } } },
    }
  - {
      do: attack,
      by: a,
      target: t,
      with: Hurled Car,
      options: *still,
      dice: { a.attack: [6, 2, 2, 2, 2, 2] },
      expect: { cast: { t: { health: { superficial: 3 } } } },
    }
  - { do: attack, by: m, target: t, with: Hurled Car, expect: { refused: true } }
  - {
      do: attack,
      by: mighty,
      target: m,
      options: *still,
      dice: { mighty.attack: [6, 7, 2] },
      expect: { cast: { m: { health: { superficial: 2 } } } },
    }
  - { do: startCombat }
  - {
      do: attack,
      by: a,
      target: t,
      with: Crossbow,
      options: &duel { stationary: true, mode: showdown },
      dice: { a.attack: [2, 2, 2, 2] },
      expect: { tests: { a.attack: [{ pool: 4 }] } },
    }
  - {
      do: attack,
      by: a,
      target: t,
      with: Crossbow,
      force: true,
      options: *duel,
      dice: { a.attack: [2, 2, 2] },
      expect: { tests: { a.attack: [{ pool: 3 }] } },
    }
