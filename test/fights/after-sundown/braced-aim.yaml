format: 1
title: A braced Aim carries over only while it stays on a target who stays put
rules: [AS-30]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { strength: 3 }, gear: [Rifle] }
  bo: { side: gang, at: [15, 0] }
  cy: { side: gang, at: [0, 15] }
steps:
  - { do: aim, by: ada, target: bo, with: Rifle, options: { braced: true } }
  - do: attack
    by: ada
    target: bo
    with: Rifle
    dice: { ada.attack: [1, 1] }
    expect: { tests: { ada.attack: [{ threshold: 1 }] } }
  - { do: move, by: bo, to: [15.5, 0] }
  - do: attack
    by: ada
    target: bo
    with: Rifle
    dice: { ada.attack: [1, 1] }
    expect: { tests: { ada.attack: [{ threshold: 1 }] } }
  - { do: move, by: ada, to: [0, 3], expect: { cast: { ada: { aim: 0 } } } }
  - { do: undo }
  - do: attack
    by: ada
    target: cy
    with: Rifle
    dice: { ada.attack: [1, 1] }
    expect: { tests: { ada.attack: [{ threshold: 2 }] }, cast: { ada: { aim: 0 } } }
  - { do: undo }
  - { do: move, by: bo, to: [18, 0] }
  - do: attack
    by: ada
    target: bo
    with: Rifle
    dice: { ada.attack: [1, 1] }
    expect: { tests: { ada.attack: [{ threshold: 2 }] } }
  - { do: aim, by: ada, target: bo, with: Rifle }
  - { do: suppress, by: ada, targets: [cy], with: Rifle, expect: { cast: { ada: { aim: 0 } } } }
  - { do: aim, by: ada, target: bo, with: Rifle }
  - { note: Past Short it needs a scope, do: move, by: bo, to: [25, 0], expect: { cast: { ada: { aim: 0 } } } }
