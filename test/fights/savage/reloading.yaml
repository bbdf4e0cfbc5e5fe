format: 1
title: Reloading
rules: [SW-16, SW-17, SW-18, SW-19, SW-R07, SW-E25]
ruleset: savage
units: in
cell: 1
cast:
  hero:
    {
      wildCard: true,
      traits: { agility: 8, shooting: 8 },
      gear:
        [
          { name: Pistol, loaded: 0 },
          { name: Revolver, loaded: 2 },
          { name: Musket, loaded: 0, reloadActions: 2 },
          { name: Bow, loaded: 0, spare: 2 },
        ],
    }
  foe: { at: [5, 0] }
steps:
  - {
      do: reload,
      by: hero,
      with: Pistol,
      options: { ran: 3 },
      dice: { hero.reload: [5], hero.wild: [3] },
      expect: { tests: { hero.reload: [{ total: 3 }] }, cast: { hero: { loaded: { Pistol: 0 } } } },
    }
  - {
      do: reload,
      by: hero,
      with: Pistol,
      options: { ran: 3 },
      dice: { hero.reload: [6], hero.wild: [3] },
      expect: { tests: { hero.reload: [{ total: 4 }] }, cast: { hero: { loaded: { Pistol: 12 } } } },
    }
  - { do: reload, by: hero, with: Revolver, expect: { cast: { hero: { loaded: { Revolver: 3 } } } } }
  - { do: startCombat, dice: { hero.card: [52], foe.card: [51] } }
  - { do: reload, by: hero, with: Musket, expect: { cast: { hero: { loaded: { Musket: 0 } } } } }
  - { do: reload, by: hero, with: Revolver, expect: { refused: true } }
  - { do: reload, by: hero, with: Bow, expect: { cast: { hero: { loaded: { Bow: 1 } } } } }
  - do: endTurn
  - { do: endTurn, dice: { hero.card: [50], foe.card: [49] } }
  - { do: reload, by: hero, with: Musket, expect: { cast: { hero: { loaded: { Musket: 1 } } } } }
  - do: endCombat
  - {
      do: shoot,
      by: hero,
      with: Bow,
      target: foe,
      dice: &miss { hero.attack: [3], hero.wild: [2] },
      expect: { cast: { hero: { loaded: { Bow: 1 } } } },
    }
  - { do: shoot, by: hero, with: Bow, target: foe, dice: *miss }
  - { do: shoot, by: hero, with: Bow, target: foe, expect: { refused: true } }
