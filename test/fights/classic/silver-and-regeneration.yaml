format: 1
title: Silver wounds stay when others close
rules: [CL-78, CL-86, CL-91, CL-E24]
ruleset: classic
units: yd
combatants: [a, w]
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Silver-loaded six-shooter, Service pistol] }
  w: { at: [10, 0], traits: { species: werewolf, rage: 5 }, form: war, wounds: { lethal: 1 } }
  rested: { at: [0, 0], traits: { species: werewolf, rage: 5 }, form: wolf, wounds: { bashing: 2, lethal: 5 } }
  born: { at: [0, 0], traits: { species: werewolf, rage: 5 }, wounds: { lethal: 1 } }
steps:
  - { do: startCombat, dice: { a.initiative: [9], w.initiative: [1] } }
  - do: attack
    by: a
    target: w
    with: Silver-loaded six-shooter
    dice: { a.attack: [6, 2, 2, 2, 2], a.damage: [6, 7, 2, 3] }
    expect: { cast: { w: { wounds: { bashing: 0, lethal: 1, aggravated: 2 }, level: injured } } }
  - { do: endTurn, expect: { combat: { acting: [w] } } }
  - do: endTurn
    dice: { a.initiative: [9], w.initiative: [1], w.regeneration: [7, 7, 2, 2, 2] }
    expect:
      cast: { w: { wounds: { bashing: 0, lethal: 1, aggravated: 2 } } }
      combat: { round: 2, acting: [a] }
  - { do: endTurn, expect: { combat: { acting: [w] } } }
  - do: endTurn
    dice: { a.initiative: [9], w.initiative: [1], w.regeneration: [8, 3, 5, 2, 7] }
    expect:
      cast: { w: { wounds: { bashing: 0, lethal: 0, aggravated: 2 }, level: hurt } }
      combat: { round: 3, acting: [a] }
  - do: attack
    by: a
    target: w
    with: Service pistol
    options: { location: eye }
    dice: { a.attack: [10, 2, 2, 2, 2], a.damage: [6, 2, 2, 2, 2, 2, 2], w.soak: [2, 2, 2, 2, 2] }
    expect: { cast: { w: { status: blinded } } }
  - { do: endTurn, expect: { combat: { acting: [w] } } }
  - do: endTurn
    dice: { a.initiative: [9], w.initiative: [1], w.regeneration: [8, 2, 2, 2, 2] }
    expect: { cast: { w: { status: "" } }, combat: { round: 4, acting: [a] } }
  # Away from the fight it needs no roll, and the three rounds so far have healed three levels.
  - do: regenerate
    by: rested
    expect: { cast: { rested: { wounds: { bashing: 2, lethal: 1, aggravated: 0 } } } }
  - do: passTime
    options: { seconds: 6 }
    expect:
      cast:
        {
          rested: { wounds: { bashing: 1, lethal: 0, aggravated: 0 } },
          born: { wounds: { bashing: 0, lethal: 1, aggravated: 0 } },
        }
