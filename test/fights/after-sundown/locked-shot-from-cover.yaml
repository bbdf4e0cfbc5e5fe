format: 1
title: A locked shot from suppressed cover draws the fire, but no other lock
rules: [AS-31, AS-35]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], gear: [Light Pistol] }
  al: { side: band, at: [0, 1], gear: [Light Pistol] }
  bo: { side: gang, at: [4, 0], cover: 2, gear: [Light Pistol] }
steps:
  - { do: suppress, by: ada, targets: [bo], with: Light Pistol }
  - { do: lockOn, by: al, target: bo, with: Light Pistol }
  - { do: lockOn, by: bo, target: ada, with: Light Pistol }
  - do: fireLock
    by: bo
    dice: { ada.attack: [1, 1], bo.attack: [1, 1] }
    expect: { asked: { al.lockOn: false }, tests: { ada.attack: [{ threshold: 1 }] } }
  - { do: undo }
  - do: dodge
    by: ada
    answers: { bo.lockOn: true }
    dice: { ada.attack: [5, 5], bo.soak: [1, 1], ada.dodge: [1, 1] }
    expect: { cast: { ada: { wounds: [0, 0, 0] }, bo: { conditions: { incapacitated: true } } } }
