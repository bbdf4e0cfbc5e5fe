format: 1
title: A hostage-taker is asked whenever he sees anyone move against him or the hostage
rules: [AS-35]
ruleset: after-sundown
seed: 1
cast:
  thug: { side: gang, at: [0, 0], gear: [Knife] }
  mate: { side: gang, at: [0, 9], gear: [Light Pistol] }
  hostage: { side: town, at: [1, 0] }
  cop: { side: town, at: [4, 0], gear: [Submachine Gun, Light Pistol, Flashbang], powers: [Command] }
  hero: { side: town, at: [1, 1] }
steps:
  - { do: lockOn, by: thug, target: hostage, with: Knife }
  - { do: disarm, by: hero, target: thug, expect: { asked: { thug.lockOn: true } } }
  - { do: undo }
  - { do: abduct, by: hero, target: hostage, expect: { asked: { thug.lockOn: true } } }
  - { do: undo }
  - { do: spray, by: cop, targets: [thug], with: Submachine Gun, expect: { asked: { thug.lockOn: true } } }
  - { do: undo }
  - { do: suppress, by: cop, targets: [thug], with: Submachine Gun, expect: { asked: { thug.lockOn: true } } }
  - { do: undo }
  - { do: grenade, by: cop, targets: [thug], with: Flashbang, expect: { asked: { thug.lockOn: true } } }
  - { do: undo }
  - { do: usePower, by: cop, target: thug, with: Command, expect: { asked: { thug.lockOn: true } } }
  - { do: undo }
  - { do: lockOn, by: cop, target: thug, with: Light Pistol, expect: { asked: { thug.lockOn: true } } }
  - { do: undo }
  - { do: move, by: cop, to: [0, -1], expect: { asked: { thug.lockOn: true } } }
  - { do: undo }
  - { do: stance, by: hostage, options: { prone: true }, expect: { asked: { thug.lockOn: true } } }
  - { do: undo }
  - do: attack
    by: mate
    target: thug
    with: Light Pistol
    dice: { mate.attack: [1, 1] }
    expect: { asked: { thug.lockOn: true } }
  - do: attack
    by: mate
    target: hostage
    with: Light Pistol
    dice: { mate.attack: [1, 1] }
    expect: { asked: { thug.lockOn: false } }
  - do: attack
    by: cop
    target: mate
    with: Light Pistol
    dice: { cop.attack: [1, 1] }
    expect: { asked: { thug.lockOn: false } }
  - do: attack
    by: cop
    target: thug
    with: Light Pistol
    options: { unaware: true }
    dice: { cop.attack: [1, 1] }
    expect: { asked: { thug.lockOn: false } }
  - { do: move, by: cop, to: [5, 0], expect: { asked: { thug.lockOn: false } } }
  - note: The knife lands on the hostage first and the shot still follows
    do: attack
    by: cop
    target: thug
    with: Light Pistol
    answers: { thug.lockOn: true }
    dice: { thug.attack: [5, 1], hostage.soak: [1, 1], cop.attack: [1, 1] }
    expect:
      { tests: { cop.attack: [{ threshold: 1 }] }, cast: { hostage: { wounds: [3, 3, 0] }, thug: { lockedOn: null } } }
