title: Is it worth throwing a spare gun to a friend?
description: >-
  A gunner carries two guns, and the Greenhorn beside him none. The throw costs an Aim, and a missed gun must be
  fetched or may be lost.
game: necromunda

fighters:
  gunner: { profile: orlock-gunner, side: a, at: [0, 0], base: 1, weapons: [boltgun, lasgun] }
  juve: { profile: orlock-greenhorn, side: a, at: [0, 4], base: 1 }
  enemy: { profile: orlock-gunner, side: b, at: [20, 2], base: 1, count: 2, spacing: 4, weapons: [lasgun] }

battle:
  tactics:
    a: [use-throw-weapon, default]

variants:
  no throw: { battle.tactics.a: default }
  a throw: {}

sweep:
  Initiative:
    3+: {}
    5+: { fighters.juve.i: 5 }

metrics: [a.wins, b.wins, a.weapons-lost]
