title: Does Spray and Pray win fights?
description: >-
  Three gunners a side, each with a pistol to fall back on. One side sprays whenever the burst promises more than an
  aimed shot.
game: necromunda

fighters:
  ours: { profile: orlock-gunner, side: a, at: [0, 0], base: 1, count: 3, spacing: 4, weapons: [autogun, laspistol] }
  theirs: { profile: orlock-gunner, side: b, at: [9, 0], base: 1, count: 3, spacing: 4, weapons: [autogun, laspistol] }

battle:
  tactics:
    a: [use-spray-and-pray, default]

variants:
  aiming: { battle.tactics.a: default }
  spraying: {}

sweep:
  range:
    Short: {}
    Long: { fighters.theirs.at: [21, 0] }

metrics: [a.wins, b.wins, a.overheated]
