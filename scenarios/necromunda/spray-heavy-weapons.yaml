title: Do heavy stubbers and flamers break Spray and Pray?
description: >-
  An Unwieldy gun already takes both actions, so the burst costs it no Aim; a Template makes no hit roll, so it
  ignores the -1. Each is set against the ordinary shooting that the same activation allows.
game: necromunda

fighters:
  ganger: { profile: orlock-gunner, side: a, at: [0, 0], weapons: [autogun, heavy-stubber, flamer] }
  champion: { profile: goliath-bruiser, side: b, at: [7, 0], save: 5+ }

steps:
  - { id: ready, actor: ganger, action: aim }
  - { id: fire, actor: ganger, action: shoot, weapon: autogun, target: champion }

variants:
  ordinary fire: {}
  the burst: { steps.fire.action: spray-and-pray }

sweep:
  gun:
    autogun: {}
    heavy stubber: { steps.fire.weapon: heavy-stubber, steps.ready.action: wait }
    flamer: { steps.fire.weapon: flamer }

metrics: [champion.out-of-action, ganger.hits]
