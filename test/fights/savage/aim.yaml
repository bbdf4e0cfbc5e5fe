format: 1
title: Aiming
rules: [SW-01, SW-02, SW-92, SW-93, SW-R01, SW-R02, SW-E06]
ruleset: savage
units: in
cell: 1
scene: { light: dim }
cast:
  hero: { wildCard: true, traits: { shooting: 8 }, gear: [{ name: Rifle, rof: 2, braced: true }] }
  far: { side: foes, at: [60, 0], cover: medium }
  near: { side: foes, at: [0, 30] }
steps:
  - { do: aim, by: hero, with: Rifle, target: far }
  - {
      do: shoot,
      by: hero,
      with: Rifle,
      target: far,
      dice: { hero.attack: [8, 2], hero.wild: [3], hero.damage: [1, 1] },
      expect:
        { tests: { hero.attack: [{ modifier: -6, total: 4, success: true }] }, cast: { hero: { aimingAt: null } } },
    }
  - { do: aim, by: hero, with: Rifle, target: near }
  - {
      do: shoot,
      by: hero,
      with: Rifle,
      target: near,
      dice: { hero.attack: [8, 2], hero.wild: [3], hero.damage: [1, 1], hero.bonus: [1] },
      expect: { tests: { hero.attack: [{ modifier: -2, total: 8, raises: 1 }] } },
    }
  - do: undo
  - {
      note: "Only the named target",
      do: shoot,
      by: hero,
      with: Rifle,
      targets: [near, far],
      dice: { hero.attack: [3, 3], hero.wild: [3] },
      expect: { tests: { hero.shot: [{ total: 1 }, { total: -7 }] } },
    }
  - { do: startCombat, dice: { hero.card: [52], far.card: [51] } }
  - { do: move, by: hero, to: [1, 0] }
  - { do: aim, by: hero, with: Rifle, target: near, expect: { refused: true } }
  - do: undo
  - { do: aim, by: hero, with: Rifle, target: near }
  - { do: move, by: hero, to: [1, 0], expect: { refused: true } }
  - { do: shoot, by: hero, with: Rifle, target: near, expect: { refused: true } }
  - { do: endTurn, expect: { cast: { hero: { aimingAt: near } } } }
  - { do: harm, target: hero, options: { damage: 5 }, expect: { cast: { hero: { aimingAt: null } } } }
  - do: undo
  - { do: endTurn, dice: { hero.card: [50], far.card: [49] }, expect: { cast: { hero: { aimingAt: near } } } }
  - { do: reload, by: hero, with: Rifle, options: { actions: 2 }, expect: { cast: { hero: { aimingAt: null } } } }
  - do: undo
  - { do: endTurn, expect: { cast: { hero: { aimingAt: null } } } }
