format: 1
title: Feeding
ruleset: v5
rules: [V5-29, V5-30, V5-31, V5-32, V5-33, V5-R08, V5-R09, V5-R10, V5-E19]
cast:
  a: { hunger: 4, traits: { bloodPotency: 2, strength: 4 } }
  m: { traits: { nature: mortal } }
  peer: { hunger: 1, traits: { bloodPotency: 3 } }
  elder: { hunger: 1, traits: { bloodPotency: 4 } }
  thin: { hunger: 1, traits: { bloodPotency: 0 } }
  dry: { hunger: 5 }
steps:
  - { do: grapple, by: a, target: m, options: &still { stationary: true }, dice: &win { a.hunger: [6, 6, 2, 2] } }
  - {
      do: struggle,
      by: a,
      options: &feed { grip: feed, stationary: true },
      note: Not bitten yet.,
      expect: { refused: true },
    }
  - { do: bite, by: a, target: m, options: *still, dice: *win }
  - {
      do: struggle,
      by: a,
      options: *feed,
      dice: *win,
      expect: { cast: { a: { hunger: 3 }, m: { health: { aggravated: 3 } } } },
    }
  - { do: undo }
  - { do: bite, by: a, target: peer, options: *still, dice: *win }
  - {
      do: struggle,
      by: a,
      options: *feed,
      dice: *win,
      expect:
        {
          cast: { a: { hunger: 3 }, peer: { hunger: 2, health: { aggravated: 2 } } },
          story: { "4": "a drinks from peer.", "7": "a risks a blood bond to peer." },
        },
    }
  - { do: undo }
  - { do: bite, by: a, target: thin, options: *still, dice: *win }
  - { do: struggle, by: a, options: *feed, dice: *win, expect: { cast: { a: { hunger: 3 }, thin: { hunger: 3 } } } }
  - { do: undo }
  - { do: bite, by: a, target: dry, options: *still, dice: *win }
  - { do: struggle, by: a, options: *feed, dice: *win, expect: { cast: { a: { hunger: 4 }, dry: { hunger: 5 } } } }
  - { do: bite, by: a, target: elder, options: *still, dice: *win }
  - { do: struggle, by: a, options: *feed, dice: *win, expect: { cast: { a: { hunger: 2 }, elder: { hunger: 2 } } } }
  - {
      do: struggle,
      by: a,
      options: *feed,
      dice: { a.struggle: [6, 6], a.hunger: [2, 2] },
      note: Only a kill slakes the last point.,
      expect: { cast: { a: { hunger: 1 } } },
    }
  - { do: bite, by: a, target: m, options: *still, dice: { a.attack: [6, 6, 2], a.hunger: [2] } }
  - {
      do: struggle,
      by: a,
      options: *feed,
      dice: &last { a.struggle: [6, 6, 2], a.hunger: [2] },
      expect: { cast: { a: { hunger: 1 }, m: { conditions: { comatose: true } } } },
    }
  - { do: undo }
  - {
      do: struggle,
      by: a,
      options: *feed,
      answers: { m.dies: true },
      dice: *last,
      expect: { cast: { a: { hunger: 0, holding: null }, m: { conditions: { dead: true } } } },
    }
