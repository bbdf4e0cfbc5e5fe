format: 1
title: Each step of the change needs a success
rules: [CL-85, CL-84]
ruleset: classic
units: yd
cast:
  w: { at: [0, 0], traits: { species: werewolf, rage: 5, primalUrge: 2 } }
steps:
  - do: shift
    by: w
    options: { form: war }
    dice: { w.shift: [6, 6, 2, 2] }
    expect: { tests: { w.shift: [{ difficulty: 6 }] }, cast: { w: { form: human } } }
  - do: shift
    by: w
    options: { form: nearHuman }
    dice: { w.shift: [6, 6, 2, 2] }
    expect: { tests: { w.shift: [{ difficulty: 6 }] }, cast: { w: { form: nearHuman } } }
  - do: shift
    by: w
    options: { form: war }
    dice: { w.shift: [7, 7, 2, 2, 2, 2] }
    expect: { tests: { w.shift: [{ difficulty: 7 }] }, cast: { w: { form: war } } }
  - do: shift
    by: w
    options: { form: direWolf }
    dice: { w.shift: [6, 6, 2, 2, 2, 2, 2] }
    expect: { tests: { w.shift: [{ difficulty: 6 }] }, cast: { w: { form: direWolf } } }
  - do: shift
    by: w
    options: { form: wolf }
    dice: { w.shift: [7, 7, 2, 2, 2, 2, 2] }
    expect: { tests: { w.shift: [{ difficulty: 7 }] }, cast: { w: { form: wolf } } }
  - do: shift
    by: w
    options: { form: nearHuman }
    dice: { w.shift: [6, 6, 6, 2, 2, 2] }
    expect: { tests: { w.shift: [{ difficulty: 6 }] }, cast: { w: { form: wolf } } }
  - { do: shift, by: w, options: { form: human }, expect: { cast: { w: { form: human } } } }
