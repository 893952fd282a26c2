title: Is it worth -2 to lob a grenade between two enemies?
description: >-
  A brute and a Greenhorn stand 2.5" apart, so a marker centred on either misses the other. Aiming at the
  point between them catches both, if it lands.
game: necromunda

fighters:
  ganger: { profile: orlock-gunner, side: a, at: [0, 0], weapons: [frag-grenade] }
  juve: { profile: orlock-greenhorn, side: b, at: [8, -1.25] }
  brute: { side: b, at: [8, 1.25], s: 5, t: 6, w: 3 }

steps:
  - { id: throw, actor: ganger, action: shoot, weapon: frag-grenade, target: juve }

variants:
  a throw at the Greenhorn: {}
  a throw between them: { steps.throw.target: null, steps.throw.point: [8, 0] }

metrics: [b.hits-taken, b.damage-taken]
