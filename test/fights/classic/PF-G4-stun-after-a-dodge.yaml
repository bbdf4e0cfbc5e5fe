format: 1
title: "A Stun or a Daze after a failed dodge falls on the next turn that has an action"
rules: [CL-34, CL-89, CL-90, CL-65]
ruleset: classic
units: yd
seed: 1
cast:
  a: { traits: { firearms: 1 }, gear: [Service pistol] }
  b: { at: [10, 0], traits: { firearms: 1 }, gear: [Service pistol] }
steps:
  - { do: startCombat, dice: { a.initiative: [9], b.initiative: [1] } }
  - {
      do: attack,
      by: a,
      target: b,
      with: Service pistol,
      dice: { a.attack: [6, 2, 2], b.dodge: [2, 2], a.damage: [6, 6, 6, 2] },
      answers: { b.defend: dodge, b.how: [1, run, plain] },
      expect: { cast: { b: { status: stunned, actionsLeft: 0, willpowerLeft: 5 } } },
    }
  - {
      do: endTurn,
      dice: { a.initiative: [1], b.initiative: [10] },
      note: The turn that b spent goes by and then the one that b loses.,
      expect: { combat: { round: 2, acting: [a] }, cast: { b: { status: "", actionsLeft: 0 } } },
    }
  - { do: undo }
  - { do: undo }
  - {
      do: attack,
      by: a,
      target: b,
      with: Service pistol,
      options: { location: head },
      dice: { a.attack: [9, 2, 2], b.dodge: [2, 2], a.damage: [6, 2, 2, 2, 2, 2] },
      answers: { b.defend: dodge, b.how: [1, run, plain] },
    }
  - { do: endTurn, expect: { combat: { acting: [b] } } }
  - {
      do: endTurn,
      dice: { a.initiative: [1], b.initiative: [10] },
      expect: { combat: { round: 2, acting: [b] }, cast: { b: { status: dazed } } },
    }
  - {
      do: attack,
      by: b,
      target: a,
      with: Service pistol,
      dice: { b.attack: [2] },
      expect: { tests: { b.attack: [{ pool: 1 }] } },
    }
  - { do: endTurn, expect: { cast: { b: { status: "" } } } }
