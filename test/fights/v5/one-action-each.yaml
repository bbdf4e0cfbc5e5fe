format: 1
title: A holder who has acted, and a runner who hits back
ruleset: v5
rules: [V5-12, V5-36, V5-R02, V5-R06, V5-R11]
settings: { initiative: rating }
cast:
  holder: { traits: { awareness: 2 } }
  held: { traits: { awareness: 1 } }
  runner: { at: [6, 0], traits: { brawl: 2 } }
steps:
  - { do: grapple, by: holder, target: held, dice: { holder.attack: [6, 6], held.defence: [2, 2] } }
  - { do: startCombat }
  - { do: move, by: runner, to: [1, 0] }
  - note: Strength 2 and Brawl 2, less a die for running 5 m.
    do: attack
    by: holder
    target: runner
    answers: { runner.defence: hitBack }
    dice: { holder.attack: [2, 2], runner.defence: [2, 2, 2] }
    expect: { tests: { runner.defence: [{ pool: 3 }] } }
  - { do: endTurn }
  - note: The holder's action went on the runner, so a win only keeps the hold.
    do: escape
    by: held
    dice: { held.struggle: [2, 2], holder.struggle: [6, 6] }
    expect: { asked: { holder.grip: false }, cast: { held: { heldBy: holder } } }
