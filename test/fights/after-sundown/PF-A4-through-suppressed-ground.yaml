format: 1
title: Running through suppressed ground draws the shot, and whoever it drops lies there
rules: [AS-31]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], gear: [Light Pistol] }
  bo: { side: gang, at: [4, -6] }
steps:
  - { do: suppress, by: ada, area: { shape: circle, x: 4, y: 0, size: 2 }, with: Light Pistol }
  - { note: Round it, do: move, by: bo, via: [[9, 0]], to: [4, 6], expect: { cast: { bo: { at: [4, 6, 0] } } } }
  - { do: undo }
  - { note: Into it, do: move, by: bo, to: [4, 0], options: { cover: 1 }, expect: { cast: { bo: { at: [4, 0, 0] } } } }
  - note: Out and back
    do: move
    by: bo
    via: [[9, 0]]
    to: [4, 1]
    options: { cover: 1 }
    dice: { ada.attack: [1, 1] }
    expect: { tests: { ada.attack: [{ threshold: 1 }] } }
  - { do: undo }
  - { do: undo }
  - do: move
    by: bo
    to: [4, 6]
    dice: { ada.attack: [5, 5], bo.soak: [1, 1] }
    expect: { cast: { bo: { at: [4, -2, 0], conditions: { incapacitated: true } } } }
