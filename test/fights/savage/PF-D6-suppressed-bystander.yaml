format: 1
title: What lasts a turn ends for someone who is not on the tracker
rules: [SW-27, SW-112]
ruleset: savage
units: in
cell: 1
combatants: [gunman]
cast:
  gunman: { side: a, traits: { shooting: 8 }, gear: [Pistol] }
  passer: { side: neutral, at: [5, 0] }
steps:
  - { do: startCombat, dice: { gunman.card: [1] } }
  - {
      do: suppress,
      by: gunman,
      with: Pistol,
      targets: [passer],
      dice: { gunman.attack: [7] },
      expect: { cast: { passer: { conditions: { distracted: true } } } },
    }
  - { do: endCombat, expect: { cast: { passer: { conditions: { distracted: false } } } } }
  - do: undo
  - { do: endTurn, dice: { gunman.card: [1] }, expect: { cast: { passer: { conditions: { distracted: false } } } } }
