title: At what skill, range and cover does Spray and Pray beat an aimed shot?
description: >-
  One activation with an autogun. The burst falls away once an ordinary shot would need a 6.
game: necromunda

fighters:
  ganger: { profile: orlock-gunner, side: a, at: [0, 0], weapons: [autogun] }
  juve: { profile: orlock-greenhorn, side: b, at: [20, 0] }

steps:
  - { actor: ganger, action: aim } # as written, it does nothing for the burst
  - { id: fire, actor: ganger, action: shoot, weapon: autogun, target: juve }

variants:
  an aimed shot: {}
  a burst: { steps.fire.action: spray-and-pray }

sweep:
  fighters.ganger.bs: [3, 4, 5]
  range:
    Short: { fighters.juve.at: [8, 0] }
    Long: {}
  fighters.juve.cover: [none, partial, full]

metrics: [juve.out-of-action]
