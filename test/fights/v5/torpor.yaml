format: 1
title: Overflow, Impairment and torpor
ruleset: v5
rules: [V5-78, V5-79, V5-80, V5-E22]
cast:
  v: { health: { superficial: 4, aggravated: 1 }, traits: { stamina: 3, strength: 4 } }
  shaken: { willpower: { superficial: 4 }, traits: { wits: 4 } }
  m: { health: { superficial: 4 }, traits: { nature: mortal } }
steps:
  - {
      do: harm,
      target: v,
      options: { damage: 5 },
      expect:
        { cast: { v: { health: { superficial: 3, aggravated: 3 }, conditions: { impaired: true, torpor: false } } } },
    }
  - {
      do: test,
      by: v,
      options: { attribute: strength },
      dice: { v.test: [2, 2] },
      expect: { tests: { v.test: [{ pool: 2 }] } },
    }
  - {
      do: test,
      by: v,
      options: { attribute: wits },
      dice: { v.test: [2, 2] },
      expect: { tests: { v.test: [{ pool: 2 }] } },
    }
  - {
      do: test,
      by: shaken,
      options: { attribute: wits },
      dice: { shaken.test: [2, 2] },
      expect: { tests: { shaken.test: [{ pool: 2 }] } },
    }
  - {
      do: harm,
      target: v,
      options: { damage: 3, harm: fire },
      expect: { cast: { v: { health: { superficial: 0, aggravated: 6 }, conditions: { torpor: true, dead: false } } } },
    }
  - { do: attack, by: v, target: m, expect: { refused: true } }
  - {
      do: harm,
      target: v,
      options: { damage: 3, harm: fangs },
      expect: { cast: { v: { conditions: { dead: false } } } },
    }
  - {
      do: harm,
      targets: [v, m],
      options: { harm: sunlight },
      expect: { cast: { v: { conditions: { dead: true } }, m: { health: { aggravated: 0 } } } },
    }
  - {
      do: harm,
      target: m,
      options: { damage: 2, harm: cutting },
      expect: { cast: { m: { health: { superficial: 3, aggravated: 2 } } } },
    }
  - { do: decree, by: m, options: { decree: takeOut }, expect: { cast: { m: { conditions: { takenOut: true } } } } }
  - {
      do: harm,
      target: m,
      options: { damage: 3, harm: bullet },
      expect: { cast: { m: { conditions: { comatose: true } } } },
    }
  - { do: decree, by: m, options: { decree: kill }, expect: { cast: { m: { conditions: { dead: true } } } } }
