format: 1
title: Cover, armor and a gunfight
ruleset: v5
rules: [V5-43, V5-68, V5-72, V5-76, V5-E15]
cast:
  a: { gear: [Pistol], traits: { firearms: 3 } }
  m: { traits: { nature: mortal, athletics: 3 } }
  vest: { gear: [Concealed Vest], traits: { nature: mortal, athletics: 3 } }
  v: { gear: [Concealed Vest, Rifle], traits: { athletics: 3 } }
  lost: { at: null }
steps:
  - {
      do: attack,
      by: a,
      target: m,
      with: Pistol,
      dice: { a.attack: &four [6, 7, 8, 10, 3], m.defence: [7, 9, 2] },
      expect: { cast: { m: { health: { aggravated: 4, superficial: 0 } } } },
    }
  - {
      do: attack,
      by: a,
      target: vest,
      with: Pistol,
      dice: { a.attack: *four, vest.defence: [7, 9, 2] },
      expect: { cast: { vest: { health: { aggravated: 2, superficial: 1 } } } },
    }
  - {
      do: attack,
      by: a,
      target: v,
      with: Pistol,
      dice: { a.attack: *four, v.defence: [7, 9, 2] },
      expect: { cast: { v: { health: { aggravated: 0, superficial: 2 } } } },
    }
  - {
      do: attack,
      by: a,
      target: v,
      with: Pistol,
      options: { cover: concealment },
      dice: { a.attack: &none [2, 2, 2, 2, 2], v.defence: [2, 2, 2, 2] },
      expect: { tests: { v.defence: [{ pool: 4 }] } },
    }
  - {
      do: attack,
      by: a,
      target: v,
      with: Pistol,
      options: { cover: entrenched },
      dice: { a.attack: *none, v.defence: [2, 2, 2, 2, 2, 2] },
      expect: { tests: { v.defence: [{ pool: 6 }] } },
    }
  - {
      do: attack,
      by: a,
      target: v,
      with: Pistol,
      options: { cover: slit },
      dice: { a.attack: *none, v.defence: [2, 2, 2, 2, 2, 2, 2] },
      expect: { tests: { v.defence: [{ pool: 7 }] } },
    }
  - {
      do: attack,
      by: a,
      target: v,
      with: Pistol,
      answers: { v.defence: "hitBack:Rifle" },
      dice: { a.attack: *none, v.defence: [6, 7] },
      expect: { cast: { a: { health: { superficial: 3 } } } },
    }
  - { do: attack, by: a, target: lost, with: Pistol, expect: { refused: true } }
  - {
      do: attack,
      by: a,
      target: lost,
      with: Pistol,
      options: { range: beyond },
      dice: { a.attack: [2, 2, 2], lost.defence: [2] },
      expect: { tests: { a.attack: [{ pool: 3 }] } },
    }
