format: 1
title: A dodge must beat the attack
rules: [CL-37, CL-38, CL-40, CL-72, CL-73, CL-E16, CL-R16]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { dexterity: 3, melee: 2, brawl: 2 }, gear: [Sabre] }
  b: { at: [1, 0], traits: { dexterity: 3, dodge: 2, brawl: 1, melee: 3 }, gear: [Knife] }
steps:
  - do: attack
    by: a
    target: b
    with: Sabre
    dice: { a.attack: [7, 8, 9, 2, 3], b.dodge: [6, 7, 8, 9, 2] }
    answers: { b.defend: dodge }
    expect: { tests: { b.dodge: [{ difficulty: 6, successes: 4, success: true }] } }
  - do: attack
    by: a
    target: b
    with: Sabre
    dice: { a.attack: [7, 8, 9, 2, 3], b.dodge: [6, 7, 8, 2, 3], a.damage: [2, 2, 2, 2] }
    answers: { b.defend: dodge }
    expect: { tests: { b.dodge: [{ difficulty: 6, successes: 3, success: false }] } }
  - do: attack
    by: a
    target: b
    with: Sabre
    dice: { a.attack: [7, 8, 9, 2, 3], b.dodge: [6, 2, 3, 4, 5], a.damage: [2, 2, 2, 2, 2] }
    answers: { b.defend: dodge }
    expect: { tests: { b.dodge: [{ difficulty: 6, successes: 1, success: false }] } }
  - do: attack
    by: a
    target: b
    with: Sabre
    dice: { a.attack: [7, 8, 9, 2, 3], a.damage: [2, 2, 2, 2, 2, 2] }
    expect: { asked: { b.defend: true } }
  - do: attack
    by: a
    target: b
    with: Sabre
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] }, asked: { b.defend: false } }
  - do: attack
    by: a
    target: b
    dice: { a.attack: [6, 2, 2, 2, 2], b.block: [6, 6, 2, 2] }
    answers: { b.defend: block }
    expect: { tests: { b.block: [{ difficulty: 6, successes: 2, success: true }] } }
  - do: attack
    by: a
    target: b
    with: Sabre
    dice: { a.attack: [6, 2, 2, 2, 2], b.parry: [6, 2, 2, 2, 2, 2] }
    answers: { b.defend: parry, b.how: [willpower] }
    expect:
      tests: { b.parry: [{ difficulty: 6, successes: 2, success: true }] }
      cast: { b: { willpowerLeft: 4 } }
