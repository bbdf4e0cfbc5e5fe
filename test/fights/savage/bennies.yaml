format: 1
title: The supply of Bennies and what they buy
rules: [SW-79, SW-80]
ruleset: savage
units: in
cell: 1
cast:
  hero: { player: true, wildCard: true, traits: { fighting: 8 }, conditions: [shaken] }
  boss: { wildCard: true, at: [1, 0] }
  thug: { at: [9, 9], side: boss }
steps:
  - {
      do: shakeOff,
      by: hero,
      expect:
        { cast: { hero: { bennies: 2, conditions: { shaken: false } }, boss: { bennies: 2 }, thug: { bennies: 0 } } },
    }
  - {
      note: "Twice, keeping the best",
      do: test,
      by: hero,
      options: { die: 8 },
      dice: { hero.test: [2, 7, 3], hero.wild: [1, 1, 2] },
      answers: { hero.test.reroll: true },
      expect: { tests: { hero.test: [{ total: 7 }] }, cast: { hero: { bennies: 0 } } },
    }
  - {
      do: test,
      by: boss,
      options: { die: 8 },
      dice: { boss.test: [5, 1], boss.wild: [1, 1] },
      answers: { boss.test.reroll: true },
      expect: { tests: { boss.test: [{ success: false, criticalFailure: true }] }, cast: { boss: { bennies: 1 } } },
    }
  - {
      note: "The GM has one, for the one player",
      do: test,
      by: thug,
      options: { die: 6 },
      dice: { thug.test: [2, 3] },
      answers: { thug.test.reroll: true },
      expect: { tests: { thug.test: [{ total: 3 }] }, shared: { gmBennies: 0 } },
    }
  - { do: awardBenny, target: hero, expect: { cast: { hero: { bennies: 1 } } } }
  - {
      do: strike,
      by: hero,
      target: boss,
      dice: { hero.attack: [3], hero.wild: [2], hero.damage: [1, 5] },
      answers: { hero.damage.reroll: true },
      expect:
        {
          tests: { hero.damage: [{ total: 5 }] },
          cast: { hero: { bennies: 0 }, boss: { conditions: { shaken: true } } },
        },
    }
  - { do: refreshBennies, expect: { cast: { hero: { bennies: 3 }, boss: { bennies: 2 } } } }
  - {
      do: startCombat,
      dice: { hero.card: [1], boss.card: [10], thug.card: [19] },
      expect: { combat: { acting: [thug], gmBennies: 1, cards: { hero: 2♣ } } },
    }
  - {
      note: "The top of 51 cards, below the Jokers",
      do: redraw,
      by: hero,
      dice: { hero.card: [49] },
      expect: { combat: { acting: [hero], cards: { hero: A♠ } }, cast: { hero: { bennies: 2 } } },
    }
  - {
      do: redraw,
      by: hero,
      dice: { hero.card: [1] },
      answers: { hero.lowerCard: true },
      expect: { combat: { acting: [thug], cards: { hero: 2♦ } } },
    }
  - { do: endTurn, by: thug, dice: { boss.recover: [2], boss.wild: [2] } }
  - { do: redraw, by: hero, expect: { refused: true, cast: { hero: { bennies: 1 } } } }
