format: 1
title: Guns in a scuffle
ruleset: v5
rules: [V5-45, V5-46, V5-47, V5-R12, V5-E20]
settings: { initiative: rating }
cast:
  a: { gear: [Pistol, Rifle], traits: { strength: 3, firearms: 3, composure: 1 } }
  foe: { at: [1, 0], cover: slit, traits: { brawl: 1, athletics: 5, awareness: 2 } }
  outsider: { at: [9, 0], traits: { athletics: 2, composure: 1, nature: mortal } }
steps:
  - { do: startCombat }
  - { do: attack, by: foe, target: a, dice: { foe.attack: [2, 2, 2], a.defence: [2, 2, 2] } }
  - { do: endTurn }
  - {
      do: attack,
      by: a,
      target: foe,
      with: Pistol,
      dice: { a.attack: [2, 2, 2, 2, 2, 2], foe.defence: [2, 2, 2] },
      expect: { tests: { a.attack: [{ pool: 6 }], foe.defence: [{ pool: 3 }] } },
    }
  - { do: undo }
  - {
      do: attack,
      by: a,
      target: foe,
      with: Rifle,
      dice: { a.attack: [2, 2, 2, 2], foe.defence: [2, 2, 2] },
      expect: { tests: { a.attack: [{ pool: 4 }] } },
    }
  - { do: undo }
  - {
      do: attack,
      by: a,
      target: outsider,
      with: Pistol,
      dice: { a.attack: [2, 2, 2, 2], outsider.defence: [2, 2] },
      expect: { tests: { a.attack: [{ pool: 4 }] } },
    }
  - { do: undo }
  - {
      do: attack,
      by: a,
      target: outsider,
      with: Rifle,
      dice: { a.attack: [2, 2], outsider.defence: [2, 2] },
      expect: { tests: { a.attack: [{ pool: 2 }] } },
    }
  - { do: undo }
  - { do: attack, by: a, target: outsider, note: Out of reach., expect: { refused: true } }
