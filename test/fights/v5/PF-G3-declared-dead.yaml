format: 1
title: "A drained mortal slakes the same whether the death comes on the card or afterwards"
rules: [V5-29, V5-R08]
ruleset: v5
seed: 1
cast:
  a: { hunger: 1, traits: { strength: 3 } }
  b: { hunger: 2, traits: { strength: 3 } }
  m: { traits: { nature: mortal }, health: { aggravated: 2 } }
steps:
  - { do: bite, by: a, target: m, options: { stationary: true }, dice: { a.attack: [6, 6], a.hunger: [6] } }
  - {
      do: struggle,
      by: a,
      options: { grip: feed, stationary: true },
      dice: { a.struggle: [6, 6], a.hunger: [6] },
      answers: { m.dies: true },
      expect: { cast: { a: { hunger: 0 } } },
    }
  - { do: undo }
  - {
      do: struggle,
      by: a,
      options: { grip: feed, stationary: true },
      dice: { a.struggle: [6, 6], a.hunger: [6] },
      expect: { cast: { a: { hunger: 1 }, m: { conditions: { comatose: true } } } },
    }
  - { do: decree, by: m, options: { decree: kill }, expect: { cast: { a: { hunger: 0, holding: null } } } }
  - { do: undo }
  - { do: undo }
  - { do: undo }
  - { do: bite, by: b, target: m, options: { stationary: true }, dice: { b.attack: [6], b.hunger: [6, 6] } }
  - { do: struggle, by: b, options: { grip: feed, stationary: true }, dice: { b.struggle: [6], b.hunger: [6, 6] } }
  - {
      do: decree,
      by: m,
      options: { decree: kill },
      note: The turn's one point is already slaked.,
      expect: { cast: { b: { hunger: 1 } } },
    }
