format: 1
title: A charge with horns
rules: [SW-50, SW-R18]
ruleset: savage
units: in
cell: 1
cast:
  ox: { traits: { fighting: 8 }, gear: [Horns] }
  foe: { wildCard: true, traits: { vigor: 12 }, at: [6, 0], gear: [Club] }
steps:
  - { do: startCombat, dice: { ox.card: [52], foe.card: [51] } }
  - { do: run, by: ox, dice: { ox.run: [1] } }
  - { do: move, by: ox, to: [5, 0] }
  - {
      do: strike,
      by: ox,
      with: Horns,
      target: foe,
      options: { actions: 2 },
      dice: &dice { ox.attack: [6], ox.damage: [1, 1] },
      expect: { tests: { ox.attack: [{ modifier: -4 }], ox.damage: [{ total: 6 }] } },
    }
  - {
      do: strike,
      by: ox,
      with: Horns,
      target: foe,
      dice: *dice,
      expect: &plain { tests: { ox.damage: [{ total: 2 }] } },
    }
  - do: endCombat
  - { do: strike, by: ox, with: Horns, target: foe, options: { ran: 4 }, dice: *dice, expect: *plain }
