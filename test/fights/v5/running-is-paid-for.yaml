format: 1
title: "A run costs a die, whether it comes before the action or after it"
rules: [V5-12, V5-R06]
ruleset: v5
seed: 1
settings: { initiative: rating }
cast:
  a: { traits: { composure: 3, firearms: 1 }, gear: [Pistol] }
  b: { at: [9, 0] }
steps:
  - { do: startCombat }
  - { do: move, by: a, to: [0, 5] }
  - { do: test, by: a, options: { attribute: composure }, expect: { tests: { a.test: [{ pool: 2 }] } } }
  - { do: undo }
  - { do: undo }
  - { do: attack, by: a, target: b, with: Pistol, dice: { a.attack: [2, 2, 2, 2] } }
  - { do: move, by: a, to: [0, 5] }
  - { do: endTurn }
  - { do: endTurn }
  - {
      do: attack,
      by: a,
      target: b,
      with: Pistol,
      dice: { a.attack: [2, 2, 2] },
      expect: { tests: { a.attack: [{ pool: 3 }] } },
    }
  - { do: endTurn }
  - { do: endTurn }
  - {
      do: attack,
      by: a,
      target: b,
      with: Pistol,
      dice: { a.attack: [2, 2, 2] },
      options: { move: true },
      note: Paid in advance.,
    }
  - { do: move, by: a, to: [0, 0] }
  - { do: endTurn }
  - { do: endTurn }
  - {
      do: attack,
      by: a,
      target: b,
      with: Pistol,
      dice: { a.attack: [2, 2, 2, 2] },
      expect: { tests: { a.attack: [{ pool: 4 }] } },
    }
