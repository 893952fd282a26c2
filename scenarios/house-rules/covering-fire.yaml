title: Does Covering Fire pin more than an aimed shot?
description: >-
  Covering Fire is a Shoot at -1 that takes both actions. Hit or miss, each enemy near the target
  tests its Cool or is Pinned.
game: necromunda

house-rules:
  covering-fire:
    name: Covering Fire
    like: shoot
    cost: double
    knobs:
      spread: { default: 2, meaning: Inches from the target within which enemies test }
    do:
      - { modify: hit-roll, by: -1 }
      - { each: { side: enemy, within: spread, of: target }, test: cl, fail: [{ inflict: pinned }] }

fighters:
  gunner: { profile: orlock-gunner, side: a, at: [0, 0], weapons: [lasgun] }
  juve: { profile: orlock-greenhorn, side: b, at: [14, 0], count: 3, spacing: 1.5 }

steps:
  - { id: aim, actor: gunner, action: aim }
  - { id: shot, actor: gunner, action: shoot, weapon: lasgun, target: juve-2 }

variants:
  an aimed shot: {}
  Covering Fire: { steps.aim: null, steps.shot.action: covering-fire }

metrics: [b.pinned, b.out-of-action]
expect:
  - { metric: b.pinned, ratio: [2, 4] }
  - { metric: b.out-of-action, ratio: [0, 0.8] } # it pins more, so it must kill less
