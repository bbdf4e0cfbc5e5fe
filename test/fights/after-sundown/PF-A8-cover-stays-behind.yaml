format: 1
title: Cover does not come along on a walk
rules: [AS-24]
ruleset: after-sundown
verbatim: true
cast:
  ada: { side: band, at: [0, 0], gear: [Light Pistol] }
  bo: { side: gang, at: [4, 0] }
steps:
  - { do: stance, by: bo, options: { cover: heavyCover } }
  - { do: move, by: bo, to: [4, 1], expect: { cast: { bo: { cover: 0 } } } }
  - { do: move, by: bo, to: [4, 2], options: { cover: cover }, expect: { cast: { bo: { cover: 1 } } } }
  - { do: suppress, by: ada, area: { shape: circle, x: 4, y: 2, size: 2 }, with: Light Pistol }
  - note: The patch shows how far this piece of cover reaches
    do: move
    by: bo
    to: [4, 1]
    expect: { cast: { bo: { cover: 1 } } }
