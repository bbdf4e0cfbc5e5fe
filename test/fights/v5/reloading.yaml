format: 1
title: Optional reloading
ruleset: v5
rules: [V5-49, V5-50, V5-51, V5-R14, V5-E21]
settings: { reloadTracking: true }
cast:
  { a: { gear: [Pistol, Revolver, Assault Rifle], traits: { composure: 3, firearms: 3 } }, t: { conditions: [staked] } }
steps:
  - &shot { do: attack, by: a, target: t, with: Pistol, dice: &six { a.attack: [2, 2, 2, 2, 2, 2] } }
  - *shot
  - { do: attack, by: a, target: t, with: Pistol, expect: { refused: true } }
  - {
      do: attack,
      by: a,
      target: t,
      with: Pistol,
      options: { reload: true },
      dice: { a.attack: [2, 2, 2, 2] },
      expect: { cast: { a: { weapons: { Pistol: { attacksLeft: 1 } } } } },
    }
  - {
      do: attack,
      by: a,
      target: t,
      with: Pistol,
      dice: *six,
      expect: { cast: { a: { weapons: { Pistol: { attacksLeft: 0 } } } } },
    }
  - {
      do: attack,
      by: a,
      target: t,
      with: Revolver,
      dice: *six,
      expect: { cast: { a: { weapons: { Revolver: { attacksLeft: 0 } } } } },
    }
  - {
      do: attack,
      by: a,
      target: t,
      with: Assault Rifle,
      dice: *six,
      expect: { cast: { a: { weapons: { Assault Rifle: { attacksLeft: 2 } } } } },
    }
