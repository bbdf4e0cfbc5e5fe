format: 1
title: Wild Attacks and shots at objects
rules: [SW-01, SW-33, SW-63, SW-68, SW-R02]
ruleset: savage
units: in
cell: 1
cast:
  hero: { traits: { fighting: 8, shooting: 8 }, gear: [Club, Pistol], conditions: [prone] }
  guard: { at: [1, 0], traits: { fighting: 12 }, gear: [Spear] }
steps:
  - { do: startCombat, dice: { hero.card: [52], guard.card: [1] } }
  - { do: stand, by: hero }
  - { do: aim, by: hero, target: guard, with: Pistol, note: Standing was movement., expect: { refused: true } }
  - do: smash
    by: hero
    with: Pistol
    options: { range: short }
    dice: { hero.attack: [2], hero.damage: [1, 1] }
    expect: { cast: { hero: { conditions: { vulnerable: true } } } }
  - do: undo
  - do: smash
    by: hero
    with: Club
    options: { wildAttack: true, actions: 2 }
    dice: { hero.attack: [2], hero.damage: [3, 3] }
    expect:
      tests: { hero.attack: [{ modifier: 0, success: true }], hero.damage: [{ total: 8, success: true }] }
      cast: { hero: { conditions: { vulnerable: true } } }
  - note: The Wild Attack lasts the turn, and offsets the second action.
    do: strike
    by: hero
    target: guard
    with: Club
    dice: { hero.attack: [2] }
    expect: { tests: { hero.attack: [{ modifier: 0 }] } }
