format: 1
title: Parry, Toughness and layers of armor
rules: [SW-54, SW-81, SW-82, SW-83, SW-121, SW-E05]
ruleset: savage
units: in
cell: 1
cast:
  plain: { traits: { fighting: 8, vigor: 8 }, gear: [Parrying Dagger, Ballistic Vest] }
  deft: { traits: { fighting: 8, ambidextrous: true }, gear: [Parrying Dagger] }
  giant:
    {
      traits: { fighting: 12, vigor: 12, size: 4, naturalArmor: 1, plus: { fighting: 3, vigor: 2 } },
      gear: [Shield, Mail Shirt, Riot Suit, Helmet],
    }
  child: { traits: { vigor: 4, size: -1 }, gear: [{ name: Mail Shirt, worn: false }] }
steps:
  - {
      do: passTime,
      expect:
        {
          cast:
            {
              plain: { parry: 6, toughness: 8, armor: 2 },
              deft: { parry: 7 },
              giant: { parry: 11, armor: 5, toughness: 18 },
              child: { parry: 2, toughness: 3 },
            },
        },
    }
