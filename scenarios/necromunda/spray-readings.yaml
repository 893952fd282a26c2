title: Which readings of Spray and Pray matter?
description: >-
  A burst from an Unstable gun with Rapid Fire (2), after a Press Check or none, at a target in cover at Long range.
  Each variant changes one disputed reading.
game: necromunda

weapons:
  hotshot: { profile: autogun, traits: [Rapid Fire (2), Unstable] }
fighters:
  ganger: { profile: orlock-gunner, side: a, at: [0, 0], weapons: [hotshot] }
  champion: { profile: goliath-bruiser, side: b, at: [12, 0], w: 2, cover: partial }

steps:
  - { id: check, actor: ganger, action: press-check, weapon: hotshot }
  - { actor: ganger, action: aim }
  - { actor: ganger, action: spray-and-pray, weapon: hotshot, target: champion }

variants:
  our reading: {}
  judging after the -1: { rules.spray-and-pray.thresholds: after-modifier }
  one hit a shot: { rules.spray-and-pray.rapid-fire: false }
  checking Ammo: { rules.spray-and-pray.ammo-checks: true }
  a backfire on any shot: { rules.spray-and-pray.unstable-check: every-shot }
  reassessing the target: { rules.spray-and-pray.reassess-target: true }
  an aimed burst: { rules.spray-and-pray.allow-aim: true }

sweep:
  preparation:
    none: { steps.check.action: wait, steps.check.weapon: null }
    a Press Check: {}

metrics: [ganger.hits, champion.out-of-action, ganger.out-of-action, ganger.jammed]
