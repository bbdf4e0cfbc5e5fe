format: 1
title: "Only the best plan counts, until the next round ends"
rules: [CL-R11]
ruleset: classic
units: yd
cast:
  lead: { at: [0, 0], traits: { leadership: 3 } }
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol] }
steps:
  - { do: startCombat, dice: { lead.initiative: [9], a.initiative: [1] } }
  - do: coordinate
    by: lead
    targets: [a]
    options: { task: ranged }
    dice: { lead.coordinate: [6, 6, 2, 2, 2] }
    expect: { cast: { a: { coordination: 2 }, lead: { actionsLeft: 0 } } }
  - { do: endTurn, expect: { combat: { acting: [a] } } }
  - do: endTurn
    dice: { lead.initiative: [9], a.initiative: [1] }
    expect: { combat: { round: 2, acting: [lead] } }
  - do: coordinate
    by: lead
    targets: [a]
    options: { task: ranged }
    dice: { lead.coordinate: [6, 2, 2, 2, 2] }
    expect: { cast: { a: { coordination: 2 }, lead: { actionsLeft: 0 } } }
  - { do: endTurn, expect: { cast: { a: { coordination: 2 } }, combat: { acting: [a] } } }
  - do: endTurn
    dice: { lead.initiative: [9], a.initiative: [1] }
    expect: { cast: { a: { coordination: 0 } }, combat: { round: 3, acting: [lead] } }
