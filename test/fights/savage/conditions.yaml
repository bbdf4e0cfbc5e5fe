format: 1
title: Conditions run out on time
rules: [SW-104, SW-112, SW-113, SW-114]
ruleset: savage
units: in
cell: 1
cast:
  ann: { traits: { fighting: 6 } }
  bob: { traits: { fighting: 12 }, at: [1, 0], wildCard: true }
steps:
  - { do: startCombat, dice: { ann.card: [52], bob.card: [51] } }
  - { do: afflict, targets: [ann, bob], options: { affliction: distracted } }
  - { do: afflict, targets: [ann, bob], options: { affliction: distracted } }
  - { do: afflict, target: bob, options: { affliction: vulnerable } }
  - {
      note: "-2 once, and +2",
      do: strike,
      by: ann,
      target: bob,
      dice: { ann.attack: [3] },
      expect: { tests: { ann.attack: [{ modifier: 0 }] } },
    }
  - { do: endTurn, expect: { cast: { ann: { conditions: { distracted: true } } } } }
  - {
      do: test,
      by: bob,
      options: { trait: vigor },
      dice: { bob.test: [5], bob.wild: [2] },
      expect: { tests: { bob.test: [{ total: 3 }] } },
    }
  - {
      do: endTurn,
      dice: { ann.card: [50], bob.card: [49] },
      expect:
        {
          cast:
            {
              ann: { conditions: { distracted: true } },
              bob: { conditions: { distracted: false, vulnerable: false } },
            },
        },
    }
  - {
      do: afflict,
      target: bob,
      options: { affliction: stunned },
      expect: { cast: { bob: { conditions: { distracted: true, vulnerable: true, prone: true } } } },
    }
  - {
      do: endTurn,
      dice: { bob.revive: [5], bob.wild: [2] },
      expect: { cast: { ann: { conditions: { distracted: false } }, bob: { conditions: { stunned: true } } } },
    }
  - { do: strike, by: bob, target: ann, expect: { refused: true } }
  - { do: move, by: bob, to: [1, 1], expect: { refused: true } }
  - { do: afflict, target: ann, options: { affliction: shaken } }
  - {
      do: endTurn,
      dice: { ann.card: [48], bob.card: [47], ann.recover: [3] },
      expect: { cast: { ann: { conditions: { shaken: true } } } },
    }
  - { do: strike, by: ann, target: bob, expect: { refused: true } }
  - { do: move, by: ann, to: [0, 1], expect: { cast: { ann: { at: [0, 1] } } } }
  - {
      note: "With a raise",
      do: endTurn,
      dice: { bob.revive: [6, 4], bob.wild: [2] },
      expect: { cast: { bob: { conditions: { stunned: false, distracted: false, vulnerable: true, prone: true } } } },
    }
  - {
      do: endTurn,
      dice: { ann.card: [46], bob.card: [45], ann.recover: [4] },
      expect: { cast: { ann: { conditions: { shaken: false } }, bob: { conditions: { vulnerable: false } } } },
    }
  - do: undo
  - do: undo
  - { note: "Without one", do: endTurn, dice: { bob.revive: [6, 1], bob.wild: [2] } }
  - {
      do: endTurn,
      dice: { ann.card: [46], bob.card: [45], ann.recover: [4] },
      expect: { cast: { bob: { conditions: { stunned: false, vulnerable: true } } } },
    }
  - do: endTurn
  - {
      do: endTurn,
      dice: { ann.card: [44], bob.card: [43] },
      expect: { cast: { bob: { conditions: { vulnerable: false } } } },
    }
