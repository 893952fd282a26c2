title: Does it pay to Concentrate?
description: >-
  Four jumpy Greenhorns stand close together. Once one is down, the rest give up an Aim to re-roll their tests
  to keep their nerve, to rally and to stay in the battle.
game: necromunda

fighters:
  juve: { profile: orlock-greenhorn, side: a, at: [0, 0], base: 1, count: 4, spacing: 1.5, cl: 9, weapons: [autogun] }
  gunner: { profile: orlock-gunner, side: b, at: [16, 0], base: 1, count: 3, spacing: 4, weapons: [lasgun] }

battle:
  tactics:
    a: [use-concentrate, default]

variants:
  aiming: { battle.tactics.a: default }
  concentrating: {}

metrics: [a.wins, b.wins, a.fled]
