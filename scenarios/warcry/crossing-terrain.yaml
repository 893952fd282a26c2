title: Which ground best protects a charge against archers?
description: >-
  Four Preytakers (400 points) advance on two Judicators (400) across each kind of ground.
game: warcry
trials: 10000

weapons:
  skybolt-bow: { profile: skybolt-bow, range: 20 } # with no minimum, it can be shot into a melee at point-blank range
fighters:
  hunter: { profile: preytaker, side: a, at: [0, 0], base: 1, count: 4 }
  archer: { profile: judicator, side: b, at: [18, 0], base: 1, count: 2 }

battle: {}

variants:
  open ground: {}
  a low wall: { terrain: [{ from: [12, -8], to: [12, 8], cover: partial }] }
  a high wall: { terrain: [{ from: [12, -8], to: [12, 8], blocks-sight: true }] }
  a wood: { terrain: [{ at: [11, 0], radius: 6, cover: partial, uneven: true }] }

metrics:
  - { name: the Preytakers win, of: a.wins }
  - { name: damage to the Preytakers, of: a.damage-taken }
