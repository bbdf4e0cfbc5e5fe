format: 1
title: Every ambusher acts before the surprised get cards
rules: [SW-86, SW-87]
ruleset: savage
cast:
  first: { side: gang, conditions: [ambushing] }
  second: { side: gang, conditions: [ambushing] }
  dozy: { traits: { notice: 6 }, at: [10, 0] }
steps:
  - { do: startCombat, dice: { dozy.notice: [3] }, expect: { combat: { holding: [first, second], acting: [] } } }
  - { do: interrupt, by: first }
  - { do: endTurn, by: first, expect: { combat: { round: 1, holding: [second], acting: [] } } }
  - { do: interrupt, by: second }
  - { do: endTurn, by: second, dice: { first.card: [1], dozy.card: [1] }, expect: { combat: { round: 2 } } }
  - do: undo
  - do: undo
  - note: The GM need not wait.
    do: endTurn
    dice: { first.card: [1], dozy.card: [1] }
    expect: { combat: { round: 2, holding: [second] } }
