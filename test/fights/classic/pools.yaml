format: 1
title: Which dice an attack rolls
rules: [CL-01, CL-02, CL-03, CL-04, CL-58, CL-60, CL-66, CL-77, CL-80, CL-R01, CL-R07, CL-93]
ruleset: classic
units: yd
cast:
  a:
    {
      at: [0, 0],
      traits: { dexterity: 3, firearms: 1, athletics: 2, melee: 3, brawl: 4 },
      gear: [Service pistol, Hunting bow, Throwing axe, Knife, Knuckleduster],
    }
  novice: { at: [0, 0], gear: [Service pistol, Hunting bow, Sabre] }
  hurt: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol], wounds: { lethal: 4 } }
  plated: { at: [0, 0], traits: { dexterity: 3, firearms: 2 }, gear: [Service pistol, Plate carrier] }
  far: { at: [5, 0] }
  near: { at: [1, 0] }
steps:
  - do: attack
    by: a
    target: far
    with: Service pistol
    dice: { a.attack: [2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] } }
  - do: attack
    by: a
    target: far
    with: Hunting bow
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] } }
  - do: attack
    by: a
    target: far
    with: Throwing axe
    dice: { a.attack: [2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 7 }] } }
  - do: attack
    by: a
    target: near
    with: Knife
    dice: { a.attack: [2, 2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 5 }] } }
  - do: attack
    by: a
    target: near
    with: Knuckleduster
    dice: { a.attack: [2, 2, 2, 2, 2, 2, 2] }
    expect: { tests: { a.attack: [{ difficulty: 6 }] } }
  # Untrained Firearms and Melee are harder. A bow goes by Athletics, which is not.
  - do: attack
    by: novice
    target: far
    with: Service pistol
    dice: { novice.attack: [2, 2] }
    expect: { tests: { novice.attack: [{ difficulty: 7 }] } }
  - do: attack
    by: novice
    target: near
    with: Sabre
    dice: { novice.attack: [2, 2] }
    expect: { tests: { novice.attack: [{ difficulty: 7 }] } }
  - do: attack
    by: novice
    target: far
    with: Hunting bow
    dice: { novice.attack: [2, 2] }
    expect: { tests: { novice.attack: [{ difficulty: 6 }] } }
  - do: attack
    by: novice
    target: near
    dice: { novice.attack: [2, 2] }
    expect: { tests: { novice.attack: [{ difficulty: 6 }] } }
  - do: attack
    by: hurt
    target: far
    with: Service pistol
    dice: { hurt.attack: [2, 2, 2] }
    expect: { tests: { hurt.attack: [{ difficulty: 6 }] } }
  - do: attack
    by: plated
    target: far
    with: Service pistol
    dice: { plated.attack: [2, 2, 2, 2] }
    expect: { tests: { plated.attack: [{ difficulty: 6 }] } }
  - do: attack
    by: novice
    target: far
    with: Service pistol
    options: { specialty: true }
    expect: { refused: true }
  - do: attack
    by: a
    target: near
    options: { specialty: true }
    dice: { a.attack: [10, 2, 2, 2, 2, 2, 2], a.damage: [2, 2, 2] }
    expect: { tests: { a.attack: [{ successes: 2 }], a.damage: [{ pool: 3 }] } }
  - { do: attack, by: a, target: far, with: Knife, expect: { refused: true } }
  - { do: attack, by: a, target: a, with: Service pistol, expect: { refused: true } }
