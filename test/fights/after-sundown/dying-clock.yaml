format: 1
title: Time runs out after a Healing Test
rules: [AS-42, AS-44]
ruleset: after-sundown
cast:
  ada: { traits: { survival: 2 } }
steps:
  - { do: harm, target: ada, options: { damage: 5, type: normal }, expect: { cast: { ada: { dyingIn: 300 } } } }
  - { do: passTime, options: { seconds: 299 } }
  - {
      do: passTime,
      options: { seconds: 1 },
      dice: { ada.healing: [5, 1] },
      expect: { cast: { ada: { dyingIn: 1200 } } },
    }
  - { do: rest, by: ada, dice: { ada.healing: [5, 5] }, expect: { clock: 1500, cast: { ada: { dyingIn: 3600 } } } }
  - {
      do: passTime,
      options: { minutes: 90 },
      dice: { ada.healing: [1, 1] },
      expect: { cast: { ada: { conditions: { dead: true } } } },
    }
