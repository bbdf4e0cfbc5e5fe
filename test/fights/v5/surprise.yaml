format: 1
title: Surprise
ruleset: v5
rules: [V5-05, V5-06, V5-07, V5-67, V5-R03, V5-E10]
cast:
  a: { side: us, gear: [Knife], conditions: [concealed], traits: { dexterity: 3, stealth: 2, strength: 3, brawl: 3 } }
  dull: { side: them }
  sharp: { side: them, traits: { awareness: 2 } }
steps:
  - {
      do: surprise,
      by: a,
      target: dull,
      dice: { a.stealth: [7, 8, 6, 2, 3], sharp.awareness: [6, 9, 2, 4] },
      expect: { tests: { a.stealth: [{ margin: 1 }] }, cast: { a: { ambush: [dull, sharp] } } },
    }
  - {
      do: attack,
      by: a,
      target: dull,
      dice: { a.attack: [6, 7, 9, 10, 2, 4] },
      expect:
        {
          tests: { a.attack: [{ margin: 3 }] },
          asked: { dull.defence: false },
          cast: { dull: { health: { superficial: 2 } } },
        },
    }
  - {
      do: attack,
      by: a,
      target: sharp,
      dice: { a.attack: [2, 2, 2, 2, 2, 2], sharp.defence: [2, 2] },
      expect: { asked: { sharp.defence: true } },
    }
  - {
      do: surprise,
      by: a,
      note: Concealed and still noticed.,
      dice: { a.stealth: [7, 2, 2, 2, 2], sharp.awareness: [6, 9, 2, 4] },
      expect: { cast: { a: { ambush: [] } } },
    }
  - {
      do: surprise,
      by: a,
      dice: { a.stealth: [2, 2, 2, 2, 2], sharp.awareness: [2, 2, 2, 2] },
      expect: { cast: { a: { ambush: [] } } },
    }
  - {
      do: surprise,
      by: a,
      note: The ambusher takes a tie.,
      dice: { a.stealth: [7, 2, 2, 2, 2], sharp.awareness: [6, 2, 2, 2] },
      expect: { cast: { a: { ambush: [dull, sharp] } } },
    }
  - {
      do: attack,
      by: a,
      target: sharp,
      with: Knife,
      dice: { a.attack: [6, 2, 2] },
      expect: { tests: { a.attack: [{ margin: 0 }] }, cast: { sharp: { health: { superficial: 1 } } } },
    }
