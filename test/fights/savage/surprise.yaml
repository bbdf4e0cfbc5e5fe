format: 1
title: An ambush
rules: [SW-87]
ruleset: savage
units: in
cell: 1
cast:
  bandit: {}
  alert: { side: party, traits: { notice: 6 }, at: [5, 0] }
  dozy: { side: party, traits: { notice: 6 }, at: [7, 0] }
steps:
  - { do: ambush, target: bandit }
  - {
      do: startCombat,
      dice: { alert.notice: [4], dozy.notice: [3], alert.card: [52] },
      expect: { combat: { holding: [bandit], order: [alert], acting: [alert] } },
    }
  - { do: endTurn, dice: { alert.card: [51] }, expect: { combat: { round: 2, acting: [alert, dozy] } } }
