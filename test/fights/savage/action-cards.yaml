format: 1
title: Cards, groups of Extras and Jokers
rules: [SW-84, SW-85, SW-E04]
ruleset: savage
units: in
cell: 1
cast:
  d: { side: heroes, player: true, wildCard: true, traits: { fighting: 6 } }
  c: { side: heroes, player: true, wildCard: true, at: [9, 0] }
  b: { side: foes, wildCard: true, at: [1, 0] }
  a: { side: foes, at: [20, 0] }
  twin: { side: foes, at: [22, 0] }
  e: { side: foes, traits: { group: dogs }, at: [24, 0] }
steps:
  - {
      do: startCombat,
      dice: { d.card: [54], c.card: [49], b.card: [36], a.card: [34], e.card: [3] },
      expect:
        {
          combat:
            {
              round: 1,
              acting: [d],
              order: [d, c, b, a, twin, e],
              cards: { d: Joker, c: A♣, b: 10♠, a: 10♦, twin: 10♦, e: 2♥ },
              deck: 49,
            },
          cast: { d: { bennies: 4 }, c: { bennies: 4 }, b: { bennies: 2 } },
        },
    }
  - { do: hold, by: d, expect: { combat: { acting: [c] } } }
  - { do: endTurn, by: c, expect: { combat: { acting: [b] } } }
  - { note: "A Joker cuts in with no roll", do: interrupt, by: d, expect: { combat: { acting: [d] } } }
  - {
      do: strike,
      by: d,
      target: b,
      dice: { d.attack: [2], d.wild: [1], d.damage: [2] },
      expect: { tests: { d.attack: [{ total: 4 }], d.damage: [{ total: 4 }] } },
    }
  - { do: endTurn, by: d, expect: { combat: { acting: [b] } } }
  - { do: endTurn, by: b, expect: { combat: { acting: [a, twin] } } }
  - { do: endTurn, by: twin, expect: { combat: { acting: [a] } } }
  - { do: endTurn, by: a, expect: { combat: { acting: [e] }, clock: 0 } }
  - {
      note: "A full deck again, and a Joker for the GM",
      do: endTurn,
      dice: { d.card: [1], c.card: [1], b.card: [52], a.card: [1], e.card: [1] },
      expect:
        {
          clock: 6,
          combat: { round: 2, acting: [b], deck: 49, gmBennies: 3 },
          cast: { b: { bennies: 3 }, d: { bennies: 4 } },
        },
    }
  - {
      do: setCard,
      target: c,
      options: { rank: K, suit: hearts },
      expect: { combat: { acting: [b], cards: { c: K♥ } } },
    }
  - { do: endTurn, expect: { combat: { acting: [c] } } }
  - { do: endCombat, expect: { combat: null } }
