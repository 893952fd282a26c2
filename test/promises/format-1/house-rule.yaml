version: 1
title: A house rule
game: necromunda
house-rules:
  snap-shot:
    like: shoot
    knobs: { penalty: 1 }
    do:
      - { modify: hit-roll, by: -penalty }
fighters:
  gunner: { profile: orlock-gunner, bs: 4+, side: a, at: [0, 0], weapons: [lasgun] }
  juve: { profile: orlock-greenhorn, side: b, at: [20, 0] }
steps:
  - { actor: gunner, action: snap-shot, weapon: lasgun, target: juve }
metrics: [gunner.hits]
expect:
  # At Long range, 4+ less 1 hits on a 5 or a 6.
  - { metric: gunner.hits, between: [0.3333, 0.3334] }
