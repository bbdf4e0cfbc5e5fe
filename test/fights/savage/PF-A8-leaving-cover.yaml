format: 1
title: Cover stays behind after a move or a push
rules: [SW-92]
ruleset: savage
units: in
cell: 1
cast:
  gunman: { side: a, traits: { shooting: 8 }, gear: [Pistol] }
  foe: { side: b, at: [5, 0], cover: medium, traits: { athletics: 6 } }
  ogre: { side: a, at: [5, 1], traits: { strength: 12 } }
steps:
  - {
      do: shoot,
      by: gunman,
      target: foe,
      with: Pistol,
      dice: { gunman.attack: [3] },
      expect: { tests: { gunman.attack: [{ modifier: -4 }] } },
    }
  - { do: move, by: foe, to: [6, 0] }
  - {
      do: shoot,
      by: gunman,
      target: foe,
      with: Pistol,
      dice: { gunman.attack: [3] },
      expect: { tests: { gunman.attack: [{ modifier: 0 }] } },
    }
  - do: undo
  - do: undo
  - { do: push, by: ogre, target: foe, dice: { ogre.push: [5], foe.resist: [2], foe.footing: [5] } }
  - {
      do: shoot,
      by: gunman,
      target: foe,
      with: Pistol,
      dice: { gunman.attack: [3] },
      expect: { tests: { gunman.attack: [{ modifier: 0 }] } },
    }
