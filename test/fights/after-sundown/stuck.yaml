format: 1
title: After a failed try, handcuffs need help or a minute
rules: [AS-53]
ruleset: after-sundown
cast:
  ada: { side: band, at: [0, 0], traits: { larceny: 1 }, conditions: [handcuffed] }
  al: { side: band, at: [5, 0], traits: { larceny: 1 } }
steps:
  - { do: untangle, by: ada, dice: { ada.untangle: [5, 5, 1] } }
  - { do: passTime, options: { seconds: 59 } }
  - { do: untangle, by: ada, expect: { refused: true } }
  - { do: passTime, options: { seconds: 1 } }
  - { do: untangle, by: ada, dice: { ada.untangle: [5, 5, 1] }, expect: { refused: false } }
  - { do: helpUntangle, by: al, target: ada, expect: { refused: true } }
  - { do: move, by: al, to: [1, 0] }
  - do: helpUntangle
    by: al
    target: ada
    dice: { al.untangle: [5, 5, 5] }
    expect: { cast: { ada: { conditions: { handcuffed: false } } } }
