format: 1
title: "Only the first shot is a showdown, though the combat begins after it"
rules: [V5-41]
ruleset: v5
seed: 1
settings: { initiative: rating }
cast:
  a: { traits: { dexterity: 5, composure: 3 }, gear: [Pistol] }
  b: { at: [9, 0] }
steps:
  - { do: attack, by: a, target: b, with: Pistol, options: { mode: showdown }, dice: { a.attack: [2, 2, 2, 2, 2] } }
  - { do: startCombat }
  - {
      do: attack,
      by: a,
      target: b,
      with: Pistol,
      options: { mode: showdown },
      expect: { tests: { a.attack: [{ pool: 3 }] } },
    }
