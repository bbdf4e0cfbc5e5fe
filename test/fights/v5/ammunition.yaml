format: 1
title: Nobody counts rounds by default
ruleset: v5
rules: [V5-48]
cast: { a: { gear: [Revolver] }, t: { conditions: [staked] } }
steps:
  - &shot { do: attack, by: a, target: t, with: Revolver, dice: { a.attack: [2, 2] }, expect: { refused: false } }
  - *shot
