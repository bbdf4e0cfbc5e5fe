format: 1
title: "What cannot share a round, and costs nothing when refused"
rules: [CL-19, CL-37, CL-69, CL-71, CL-82, CL-83, CL-86, CL-91, CL-R06, CL-R20]
ruleset: classic
units: yd
combatants: [w, b]
cast:
  w:
    {
      at: [0, 0],
      traits: { species: werewolf, rage: 5, firearms: 2 },
      gear: [Service pistol],
      form: war,
      wounds: { bashing: 1 },
    }
  b: { at: [1, 0] }
  blind: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol], conditions: [blinded] }
  out: { at: [5, 0], conditions: [unconscious] }
  spent: { at: [0, 0], traits: { species: werewolf, rage: 5 }, rageSpent: 5, conditions: [stunned] }
steps:
  - { do: aim, by: blind, target: b, with: Service pistol, expect: { refused: true } }
  - { do: coverFire, by: blind, targets: [b], with: Service pistol, expect: { refused: true } }
  - { do: coverFire, by: w, targets: [b, out], with: Service pistol, expect: { refused: true } }
  - do: attack
    by: w
    target: b
    with: Service pistol
    options: { mode: burst }
    expect: { refused: true, cast: { w: { loaded: { Service pistol: 15 } } } }
  - { do: shakeOff, by: spent, expect: { refused: true } }
  - { do: startCombat, dice: { w.initiative: [9], b.initiative: [1] } }
  - { do: regenerate, by: w, expect: { refused: true } }
  - { do: endScene, expect: { refused: true } }
  - { do: split, by: w, options: { first: grapple, second: other }, answers: { w.divide: [5, 1] } }
  - { do: aim, by: w, target: b, with: Service pistol, expect: { refused: true } }
  - { do: rageActions, by: w, expect: { refused: true } }
  - { do: declareDefence, by: w, expect: { refused: true } }
  - { do: grapple, by: w, target: b, dice: { w.attack: [6, 2, 2, 2, 2] } }
  - { do: squeeze, by: w, target: b, expect: { refused: true, cast: { w: { actionsLeft: 1, rageLeft: 5 } } } }
  - { do: undo }
  - { do: undo }
  - { do: aim, by: w, target: b, with: Service pistol }
  - { do: rageActions, by: w, expect: { refused: true } }
  - { do: undo }
  - { do: rageActions, by: w }
  - { do: aim, by: w, target: b, with: Service pistol, expect: { refused: true } }
  # The GM lets the aim through. It still rules out the Rage action.
  - { do: aim, by: w, target: b, with: Service pistol, force: true }
  - { do: endTurn, expect: { combat: { acting: [b] } } }
  - { do: endTurn, expect: { combat: { acting: [w] } } }
  - { do: attack, by: w, target: b, with: Service pistol, expect: { refused: true } }
