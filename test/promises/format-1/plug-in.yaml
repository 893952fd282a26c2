version: 1
title: A plug-in that extends a game
game: ./plug-in.ts
weapons:
  lasgun: { profile: lasgun, traits: [Vicious] }
fighters:
  ganger: { profile: orlock-gunner, bs: 4+, side: a, at: [0, 0], weapons: [lasgun] }
  juve: { side: b, at: [4, 0], t: 3, w: 2 }
steps:
  - { actor: ganger, action: shoot, weapon: lasgun, target: juve }
metrics: [ganger.damage-dealt]
expect:
  # It hits on a 3+ at Short range and wounds on a 3+, with no save: 4/9.
  - { metric: ganger.damage-dealt, between: [0.4444, 0.4445] }
