format: 1
title: "Holding, squeezing and breaking free"
rules: [CL-71, CL-32]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { strength: 4, brawl: 1 } }
  b: { at: [1, 0], traits: { strength: 3 } }
  c: { at: [10, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
steps:
  - { do: startCombat, dice: { a.initiative: [10], b.initiative: [5], c.initiative: [1] } }
  - { do: squeeze, by: a, target: b, expect: { refused: true } }
  - do: grapple
    by: a
    target: b
    dice: { a.attack: [6, 2, 2, 2, 2] }
    expect: { cast: { b: { heldBy: a, wounds: { bashing: 0, lethal: 0, aggravated: 0 } } } }
  - { do: squeeze, by: a, target: b, expect: { refused: true } }
  - { do: endTurn, expect: { combat: { acting: [b] } } }
  - { do: move, by: b, to: [2, 0], expect: { refused: true } }
  - do: escape
    by: b
    dice: { b.escape: [6, 2, 2], a.hold: [6, 2, 2, 2, 2] }
    expect: { cast: { b: { heldBy: a } } }
  - { do: endTurn, expect: { combat: { acting: [c] } } }
  - do: attack
    by: c
    target: b
    with: Service pistol
    dice: { c.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { c.attack: [{ difficulty: 4 }] } }
  - do: endTurn
    dice: { a.initiative: [10], b.initiative: [5], c.initiative: [1] }
    expect: { combat: { round: 2, acting: [a] } }
  - do: squeeze
    by: a
    target: b
    dice: { a.damage: [6, 6, 2, 2], b.soak: [6, 2] }
    expect: { cast: { b: { wounds: { bashing: 1, lethal: 0, aggravated: 0 } } } }
  - { do: release, by: a, target: b, expect: { cast: { b: { heldBy: null } } } }
  - { do: undo }
  - { do: endTurn, expect: { combat: { acting: [b] } } }
  - do: escape
    by: b
    dice: { b.escape: [6, 6, 2], a.hold: [6, 2, 2, 2, 2] }
    expect: { cast: { b: { heldBy: null } } }
