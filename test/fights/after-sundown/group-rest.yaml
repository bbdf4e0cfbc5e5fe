format: 1
title: A week for the whole group in one step
rules: [AS-57]
ruleset: after-sundown
cast:
  ada: { player: true, wounds: [10, 2, 0] }
  bo: { player: true, wounds: [0, 0, 6] }
  cy: { wounds: [2, 0, 0] }
steps:
  - {
      do: rest,
      by: ada,
      options: { surroundings: restful },
      dice: { ada.healing: [5] },
      expect: { clock: 3600, cast: { ada: { wounds: [8, 2, 0] } } },
    }
  - do: groupRest
    options: { days: 7, surroundings: restful }
    dice: { ada.healing: [5, 5, 5, 5, 5], bo.healing: [5, 1] }
    expect:
      { clock: 608400, cast: { ada: { wounds: [0, 0, 0] }, bo: { wounds: [0, 0, 3] }, cy: { wounds: [2, 0, 0] } } }
