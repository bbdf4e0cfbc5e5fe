format: 1
title: Called shots
ruleset: v5
rules: [V5-08, V5-09, V5-10, V5-11, V5-R05, V5-E11]
cast:
  a: { gear: [Pistol], traits: { composure: 3, firearms: 3 } }
  m: { cover: hard, traits: { nature: mortal, athletics: 1 } }
steps:
  - {
      do: attack,
      by: a,
      target: m,
      with: Pistol,
      options: { called: spot, spot: the knee },
      dice: &roll { a.attack: [6, 7, 8, 9, 9, 2], m.defence: [6, 8, 3] },
      expect:
        { tests: { a.attack: [{ pool: 6, successes: 3, margin: 1 }] }, cast: { m: { health: { aggravated: 3 } } } },
    }
  - { do: undo }
  - {
      do: attack,
      by: a,
      target: m,
      with: Pistol,
      options: { called: spot },
      overrides: { "successes:calledShot": -4 },
      dice: *roll,
      expect: { tests: { a.attack: [{ successes: 1, success: false }] } },
    }
  - {
      do: attack,
      by: a,
      target: m,
      options: { called: spot },
      note: The cost loses a two-sided contest.,
      answers: { m.defence: hitBack },
      dice: { a.attack: [6, 2], m.defence: [6, 2] },
      expect: { tests: { a.attack: [{ successes: 0 }] }, cast: { a: { health: { superficial: 1 } } } },
    }
