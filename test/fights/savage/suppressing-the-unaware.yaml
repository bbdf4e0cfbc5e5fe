format: 1
title: The Drop is one of the modifiers that each suppressed target brings
rules: [SW-26, SW-119]
ruleset: savage
units: in
cell: 1
cast:
  gunman: { side: a, traits: { shooting: 8 }, gear: [Pistol] }
  dozing: { side: b, at: [5, 0], conditions: [unaware] }
  alert: { side: b, at: [6, 0] }
steps:
  - do: suppress
    by: gunman
    with: Pistol
    targets: [dozing, alert]
    dice: { gunman.attack: [6], gunman.damage: [3, 2] }
    expect:
      tests: { gunman.damage: [{ total: 9 }] }
      cast: { dozing: { wounds: 1 }, alert: { wounds: 0, conditions: { distracted: true } } }
