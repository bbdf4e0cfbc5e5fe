format: 1
title: Crippling injuries
ruleset: v5
rules: [V5-83]
settings: { cripplingInjuries: true }
cast: { v: { health: { superficial: 7 }, traits: { stamina: 5, strength: 5, wits: 5, brawl: 3 } } }
steps:
  - {
      do: harm,
      target: v,
      note: Not Impaired before this hit.,
      expect: { cast: { v: { conditions: { impaired: true } } } },
    }
  - {
      do: harm,
      target: v,
      dice: { v.injury: [5] },
      answers: { v.shakeOff: true },
      expect: { cast: { v: { willpower: { superficial: 1 } } } },
    }
  - { do: harm, target: v, dice: { v.injury: [5] }, expect: { cast: { v: { conditions: { headTrauma: true } } } } }
  - {
      do: test,
      by: v,
      options: { attribute: wits },
      dice: { v.test: [2, 2, 2] },
      expect: { tests: { v.test: [{ pool: 3 }] } },
    }
  - { do: harm, target: v, dice: { v.injury: [7] }, expect: { cast: { v: { conditions: { brokenLimb: true } } } } }
  - {
      do: test,
      by: v,
      options: { attribute: strength, skill: brawl, injuredLimb: true },
      dice: { v.test: [2, 2] },
      expect: { tests: { v.test: [{ pool: 2 }] } },
    }
  - { do: harm, target: v, dice: { v.injury: [7] }, expect: { cast: { v: { conditions: { massiveWound: true } } } } }
  - {
      do: test,
      by: v,
      options: { attribute: wits, pool: 1 },
      dice: { v.test: [2, 2] },
      expect: { tests: { v.test: [{ pool: 2 }] } },
    }
  - {
      do: harm,
      target: v,
      options: { harm: fire },
      dice: { v.injury: [6] },
      expect: { cast: { v: { health: { aggravated: 6 }, conditions: { lostLimb: true } } } },
    }
  - { do: harm, target: v, dice: { v.injury: [6] }, expect: { cast: { v: { conditions: { torpor: true } } } } }
