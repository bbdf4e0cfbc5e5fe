format: 1
title: A blast fades by the radius and takes no net hits
rules: [AS-49]
ruleset: after-sundown
cast:
  ada: { side: band, at: [-15, 0], gear: [Concussion Grenade] }
  bo: { at: [0, 0] }
  cy: { at: [2, 0], cover: 1 }
  di: { at: [5, 0] }
  ed: { at: [7, 0] }
steps:
  - do: grenade
    by: ada
    with: Concussion Grenade
    area: { shape: circle, x: 0, y: 0, size: 6 }
    options: { contact: bo }
    dice: { ada.attack: [5, 5, 5], bo.soak: [1, 1], cy.soak: [5, 5], di.soak: [5, 1] }
    expect:
      {
        cast:
          {
            ada: { gear: [] },
            bo: { conditions: { dead: true } },
            cy: { wounds: [3, 0, 0] },
            di: { wounds: [1, 0, 0] },
            ed: { wounds: [0, 0, 0] },
          },
      }
  - {
      do: explosion,
      targets: [ed],
      options: { damage: 3, rings: 1, dazzles: true },
      dice: { ed.soak: [1, 1] },
      expect: { cast: { ed: { wounds: [1, 1, 0], conditions: { overstimulation: true } } } },
    }
  - { do: passTime, options: { minutes: 1 }, expect: { cast: { ed: { conditions: { overstimulation: false } } } } }
