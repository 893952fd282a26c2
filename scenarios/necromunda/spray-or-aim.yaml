title: Does Spray and Pray beat an aimed shot?
description: >-
  An Orlock Gunner with an autogun spends one activation on a Greenhorn 20" away: Aim and Shoot, or Spray and Pray.
  The burst always empties the gun, and may ruin it; spray-over-four-rounds.yaml counts that cost.
game: necromunda

fighters:
  ganger: { profile: orlock-gunner, side: a, at: [0, 0], weapons: [autogun] }
  juve: { profile: orlock-greenhorn, side: b, at: [20, 0] }

steps:
  - { actor: ganger, action: aim }
  - { actor: ganger, action: shoot, weapon: autogun, target: juve }

variants:
  aimed: {}
  spray:
    steps:
      - { actor: ganger, action: spray-and-pray, weapon: autogun, target: juve }

sweep:
  fighters.juve.cover: [none, partial, full]

metrics:
  - juve.out-of-action
  - ganger.hits
expect:
  - { metric: juve.out-of-action, at-most: 25% }
  - { metric: juve.out-of-action, where: { fighters.juve.cover: none }, ratio: [1.5, 2.5] }
  - { metric: ganger.hits, where: { fighters.juve.cover: full }, ratio: [0, 1] } # full cover is the answer to a burst
