format: 1
title: "A dodge made while Dazed is the action that the Daze costs"
rules: [CL-90]
ruleset: classic
units: yd
seed: 1
cast:
  a: {}
  b: { at: [1, 0], traits: { dodge: 2 }, conditions: [dazed] }
steps:
  - { do: startCombat, dice: { a.initiative: [9], b.initiative: [1] } }
  - {
      do: attack,
      by: a,
      target: b,
      dice: { a.attack: [6, 2], b.dodge: [6, 6] },
      answers: { b.defend: dodge },
      expect: { tests: { b.dodge: [{ pool: 2 }] } },
    }
  - { do: endTurn }
  - { do: endTurn, dice: { a.initiative: [1], b.initiative: [10] }, expect: { cast: { b: { status: "" } } } }
