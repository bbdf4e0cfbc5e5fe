format: 1
title: "A Stun costs exactly one turn, and Reeling an action more"
rules: [CL-35, CL-89, CL-90, CL-92]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
  b: { at: [10, 0], traits: { dexterity: 3, firearms: 4 }, gear: [Service pistol] }
  c: { at: [10, 0] }
steps:
  - { do: startCombat, dice: { a.initiative: [9], b.initiative: [5], c.initiative: [1] } }
  - { do: harm, target: b, options: { levels: 5, damageType: lethal, soak: false } }
  - do: attack
    by: a
    target: b
    with: Service pistol
    dice: { a.attack: [6, 2, 2, 2, 2], a.damage: [2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 5 }] }, asked: { b.defend: false } }
  - { do: endTurn, expect: { cast: { b: { status: prone, actionsLeft: 0 } }, combat: { acting: [c] } } }
  - do: endTurn
    dice: { a.initiative: [1], b.initiative: [10], c.initiative: [1] }
    expect: { combat: { round: 2, acting: [b] } }
  - { do: standUp, by: b, expect: { cast: { b: { status: "", actionsLeft: 0 } } } }
  - { do: endTurn, expect: { combat: { acting: [a] } } }
  - do: attack
    by: a
    target: b
    with: Service pistol
    options: { location: head }
    dice: { a.attack: [9, 2, 2, 2, 2], a.damage: [6, 2, 2, 2, 2, 2] }
    expect: { cast: { b: { status: dazed } } }
  - { do: endTurn, expect: { combat: { acting: [c] } } }
  - do: endTurn
    dice: { a.initiative: [1], b.initiative: [10], c.initiative: [1] }
    expect: { combat: { round: 3, acting: [b] } }
  # Seven dice, less 5 for Crippled and 2 for the daze.
  - do: attack
    by: b
    target: a
    with: Service pistol
    expect: { tests: { b.attack: [{ pool: 0, success: false }] } }
  - { do: endTurn, expect: { cast: { b: { status: "" } }, combat: { acting: [a] } } }
