format: 1
title: The paralysed lose their lock and their grip, and can use only their minds
rules: [AS-56]
ruleset: after-sundown
seed: 1
cast:
  ada: { side: band, at: [0, 0], traits: { combat: 4 }, gear: [Knife, Paralytic], powers: [Command] }
  bo: { side: gang, at: [1, 0] }
steps:
  - { do: abduct, by: ada, target: bo, dice: { ada.attack: [5, 5, 5, 1, 1, 1] } }
  - { do: lockOn, by: ada, target: bo, with: Knife }
  - { do: poison, by: ada, with: Paralytic, dice: { ada.resist: [1, 1] } }
  - do: passTime
    options: { seconds: 3 }
    expect: { cast: { ada: { lockedOn: null }, bo: { conditions: { abducted: false } } } }
  - { do: dodge, by: ada, expect: { refused: true } }
  - { do: feint, by: ada, target: bo, expect: { refused: true } }
  - { do: lockOn, by: ada, target: bo, expect: { refused: true } }
  - { do: stance, by: ada, options: { cover: 1 }, expect: { refused: true } }
  - { do: test, by: ada, options: { attribute: strength }, expect: { refused: true } }
  - { do: test, by: ada, options: { attribute: logic }, expect: { refused: false } }
  - { do: usePower, by: ada, target: bo, with: Command, expect: { refused: false } }
