format: 1
title: "Cover stays behind, outside combat and after a dive"
rules: [CL-10, CL-R18]
ruleset: classic
units: yd
seed: 1
cast:
  a: { cover: good, traits: { firearms: 1 }, gear: [Service pistol] }
  b: { at: [10, 0] }
steps:
  - { do: move, by: a, to: [0, 0], expect: { cast: { a: { cover: good } } } }
  - { do: move, by: a, to: [0, 5], expect: { cast: { a: { cover: none } } } }
  - { do: startCombat, dice: { a.initiative: [9], b.initiative: [1] } }
  - {
      do: attack,
      by: a,
      target: b,
      with: Service pistol,
      dice: { a.attack: [6, 2, 2], b.dodge: [6, 6] },
      answers: { b.defend: dodge, b.how: [1, run, plain] },
    }
  - { do: move, by: b, to: [20, 0], note: A dive is no licence to run out of turn., expect: { refused: true } }
  - { do: move, by: b, to: [13, 0], expect: { cast: { b: { cover: superior } } } }
  - { do: endTurn }
  - { do: move, by: b, to: [18, 0], expect: { cast: { b: { cover: none } } } }
