format: 1
title: A corrected card changes the order, and nobody gains or loses a turn
rules: [SW-84]
ruleset: savage
units: in
cell: 1
cast:
  ada: { side: a, wildCard: true }
  bo: { side: b, at: [5, 0], wildCard: true }
  one: { side: c, at: [9, 0] }
  two: { side: c, at: [9, 2] }
steps:
  - { do: startCombat, dice: { ada.card: [52], bo.card: [30], one.card: [1] } }
  - {
      note: "Nobody has acted",
      do: setInitiative,
      target: ada,
      options: { score: 20 },
      expect: { combat: { acting: [bo] } },
    }
  - { do: setInitiative, target: ada, options: { score: 55 }, expect: { refused: true } }
  - { do: endTurn, expect: { combat: { acting: [ada] } } }
  - { do: setInitiative, target: bo, options: { score: 10 } }
  - {
      note: "The best of the 49 cards left is a Joker, and the 47th the ace of hearts",
      do: rerollInitiative,
      targets: [one, two],
      dice: { one.card: [47] },
      expect: { combat: { acting: [ada], cards: { one: A♥, two: A♥ } } },
    }
  - { do: endTurn, expect: { combat: { acting: [one, two] } } }
  - { do: endTurn, dice: { ada.card: [1], bo.card: [1], one.card: [1] }, expect: { combat: { round: 2 } } }
