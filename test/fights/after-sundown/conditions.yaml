format: 1
title: Each condition at work
rules: [AS-56]
ruleset: after-sundown
cast:
  agony: { conditions: [agony], wounds: [9, 0, 0] }
  numb: { conditions: [anesthetic], wounds: [3, 0, 0], traits: { perception: 2 } }
  blank: { conditions: [amnesia], traits: { logic: 3 } }
  deluded: { conditions: [delusion], traits: { persuasion: 1 } }
  tired: { conditions: [fatigue], at: [0, 50] }
  wired: { conditions: [fatigue, stimulation] }
  dazzled: { conditions: [overstimulation], at: [0, 0], traits: { strength: 3 } }
  stiff: { conditions: [paralysis], at: [1, 0], traits: { agility: 6, combat: 1 } }
steps:
  - {
      do: test,
      by: numb,
      options: { attribute: intuition, skill: perception },
      dice: { numb.test: [1] },
      expect: { cast: { agony: { woundPenalty: 10 }, numb: { woundPenalty: 1 } } },
    }
  - { do: test, by: blank, options: { attribute: logic }, dice: { blank.test: [1] } }
  - {
      do: resist,
      by: blank,
      options: { resistance: social, impulse: true },
      dice: { blank.resist: [1, 1] },
      expect: { tests: { blank.resist: [{ threshold: 2 }] } },
    }
  - {
      do: test,
      by: deluded,
      options: { attribute: charisma, skill: persuasion },
      dice: { deluded.test: [5, 1, 1], deluded.delusion: [5, 1, 1] },
      expect: { tests: { deluded.test: [{ success: false }] } },
    }
  - { do: resist, by: tired, dice: { tired.resist: [1] } }
  - { do: resist, by: wired, dice: { wired.resist: [1, 1] } }
  - { do: move, by: tired, to: [28, 50], expect: { refused: true } }
  - { do: move, by: stiff, to: [2, 0], expect: { refused: true } }
  - { do: attack, by: dazzled, target: stiff, dice: { dazzled.perception: [5, 1] } }
  - {
      do: attack,
      by: dazzled,
      target: stiff,
      dice: { dazzled.perception: [5, 5], dazzled.attack: [1] },
      expect: { tests: { dazzled.attack: [{ threshold: 0 }] } },
    }
