format: 1
title: Diving from suppressed cover to other cover draws the shot, and diving into it does not
rules: [AS-31, AS-51]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], gear: [Light Pistol] }
  bo: { side: gang, at: [4, 0] }
steps:
  - { do: suppress, by: ada, targets: [bo], with: Light Pistol }
  - { do: dive, by: bo, dice: { bo.dive: [5, 1] }, expect: { cast: { bo: { cover: 1 } } } }
  - do: dive
    by: bo
    options: { cover: 2 }
    dice: { ada.attack: [1, 1], bo.dive: [5, 1] }
    expect: { tests: { ada.attack: [{ threshold: 1 }] } }
