format: 1
title: What an aim is worth
rules: [CL-05, CL-07, CL-14, CL-15, CL-16, CL-17, CL-18, CL-20, CL-23, CL-34, CL-69, CL-E06, CL-E07, CL-E08, CL-R07]
ruleset: classic
units: yd
cast:
  a: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol, Submachine gun] }
  ace: { at: [0, 0], traits: { dexterity: 3, firearms: 3 }, gear: [Service pistol] }
  novice: { at: [0, 0], traits: { athletics: 2 }, gear: [Service pistol, Hunting bow, Throwing knives] }
  archer:
    { at: [0, 0], traits: { archery: 1, specialties: { athletics: Throwing } }, gear: [Hunting bow, Throwing knives] }
  b: { at: [10, 0], traits: { stamina: 3 } }
  c: { at: [10, 0] }
  reeling: { at: [1, 0], conditions: [stunned] }
  jogger: { at: [10, 0], moving: true }
steps:
  - { do: aim, by: a, target: reeling, with: Service pistol }
  - do: attack
    by: a
    target: reeling
    with: Service pistol
    dice: { a.attack: [2, 3, 1, 5, 9], a.damage: [2, 2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 2, successes: 3 }] } }
  - { do: aim, by: ace, target: b, with: Service pistol, expect: { cast: { ace: { aimingAt: b } } } }
  - do: attack
    by: ace
    target: b
    with: Service pistol
    options: { location: head }
    dice: { ace.attack: [7, 8, 10, 4, 2, 6], ace.damage: [6, 7, 9, 10, 2, 1, 3, 5] }
    expect:
      tests: { ace.attack: [{ difficulty: 7, successes: 3 }], ace.damage: [{ pool: 8 }] }
      cast:
        {
          b:
            {
              wounds: { bashing: 0, lethal: 4, aggravated: 0 },
              level: wounded,
              woundPenalty: -2,
              status: dazed stunned,
            },
          ace: { aimingAt: null },
        }
  - { do: aim, by: novice, target: c, with: Service pistol, expect: { refused: true } }
  - { do: aim, by: novice, target: c, with: Hunting bow, expect: { refused: true } }
  - { do: aim, by: novice, target: c, with: Throwing knives, expect: { refused: true } }
  - { do: aim, by: archer, target: c, with: Hunting bow }
  - do: attack
    by: archer
    target: c
    with: Hunting bow
    dice: { archer.attack: [2, 2] }
    expect: { tests: { archer.attack: [{ difficulty: 4 }] } }
  - { do: aim, by: archer, target: c, with: Throwing knives, expect: { cast: { archer: { aimingAt: c } } } }
  - { do: aim, by: a, target: jogger, with: Service pistol, expect: { refused: true } }
  - { do: aim, by: a, target: c, with: Submachine gun }
  - do: attack
    by: a
    target: c
    with: Submachine gun
    options: { mode: burst }
    dice: { a.attack: [7, 8, 2, 3, 4, 5, 6, 9], a.damage: [2, 2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 7, successes: 3 }] } }
  # Aiming twice adds nothing, and only the first shot gains.
  - { do: aim, by: a, target: c, with: Service pistol }
  - { do: aim, by: a, target: c, with: Service pistol }
  - do: attack
    by: a
    target: c
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 4 }] } }
  - do: attack
    by: a
    target: c
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] } }
