format: 1
title: Aim with a launcher and before suppression
rules: [SW-01, SW-09, SW-10, SW-26, SW-100, SW-R02]
ruleset: savage
units: in
cell: 1
cast:
  hero: { traits: { shooting: 10 }, gear: [Grenade Launcher, Pistol, Flamethrower] }
  near: { at: [20, 0], cover: light }
  beside: { at: [20, 1], cover: light }
  far: { at: [100, 0] }
steps:
  - { do: aim, by: hero, target: near, with: Flamethrower, expect: { refused: true } }
  - { do: blast, by: hero, target: far, with: Grenade Launcher, expect: { refused: true } }
  - { do: aim, by: hero, target: far, with: Grenade Launcher }
  - note: Aim allows Extreme range and cancels none of it. The miss drifts 4 times 2d6.
    do: blast
    by: hero
    target: far
    with: Grenade Launcher
    dice: { hero.attack: [9], hero.drift: [1, 1], hero.direction: [12] }
    expect: { tests: { hero.attack: [{ modifier: -8, success: false }] } }
  - { do: reload, by: hero, with: Grenade Launcher }
  - { do: aim, by: hero, target: near, with: Grenade Launcher }
  - note: Medium range is cancelled.
    do: blast
    by: hero
    target: near
    with: Grenade Launcher
    dice: { hero.attack: [4], hero.damage: [1, 1, 1, 1] }
    expect: { tests: { hero.attack: [{ modifier: 0, success: true }] } }
  - { do: aim, by: hero, target: near, with: Pistol }
  - note: 6 less recoil is 4 for the one aimed at. Range and cover leave the other with 0.
    do: suppress
    by: hero
    targets: [near, beside]
    with: Pistol
    dice: { hero.attack: [6] }
    expect: { cast: { near: { conditions: { distracted: true } }, beside: { conditions: { distracted: false } } } }
