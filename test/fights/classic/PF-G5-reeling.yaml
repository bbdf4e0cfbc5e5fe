format: 1
title: "Someone who is Reeling gets up before any other action"
rules: [CL-35, CL-R14]
ruleset: classic
units: yd
seed: 1
cast:
  a: { traits: { firearms: 1 }, gear: [Service pistol] }
  b: { at: [10, 0], traits: { dexterity: 4, firearms: 4, dodge: 2 }, gear: [Service pistol] }
steps:
  - { do: startCombat, dice: { a.initiative: [10], b.initiative: [1] } }
  - { do: harm, target: b, options: { levels: 5 }, expect: { cast: { b: { status: prone stunned, reeling: true } } } }
  - { do: endTurn, dice: { a.initiative: [10], b.initiative: [1] }, expect: { combat: { round: 2, acting: [a] } } }
  - {
      do: attack,
      by: a,
      target: b,
      with: Service pistol,
      dice: { a.attack: [7, 2, 2], a.damage: [2, 2, 2, 2] },
      expect: { asked: { b.defend: false } },
    }
  - { do: endTurn, expect: { combat: { acting: [b] } } }
  - { do: attack, by: b, target: a, with: Service pistol, expect: { refused: true } }
  - { do: coverFire, by: b, target: a, with: Service pistol, expect: { refused: true } }
  - { do: declareDefence, by: b, expect: { refused: true } }
  - { do: move, by: b, to: [12, 0], expect: { refused: true } }
  - { do: standUp, by: b, expect: { cast: { b: { status: "", reeling: false, actionsLeft: 0 } } } }
  - { do: endTurn, dice: { a.initiative: [1], b.initiative: [10] } }
  - { do: attack, by: b, target: a, with: Service pistol, expect: { refused: false } }
