format: 1
title: Ways to write a die
rules: [SW-70, SW-81]
ruleset: savage
cast:
  giant: { traits: { wildCard: true, fighting: d12+2, strength: D10, vigor: "8" } }
  extra: {}
steps:
  - do: test
    by: giant
    options: { trait: fighting }
    dice: { giant.test: [5], giant.wild: [2] }
    expect: { tests: { giant.test: [{ die: 12, total: 7 }] }, cast: { giant: { parry: 9, toughness: 6, bennies: 2 } } }
  - do: test
    by: extra
    options: { die: d12+1, wild: d6, modifier: -2 }
    dice: { extra.test: [2], extra.wild: [5] }
    expect: { tests: { extra.test: [{ total: 4, success: true }] } }
