title: Is a Rally Cry worth an Aim?
description: >-
  A Queen stands among three Greenhorns, one of whom starts Broken. Her cry may rally it, and keeps the others on
  their feet under fire.
game: necromunda

fighters:
  queen: { profile: escher-queen, side: a, at: [0, 0], base: 1, rank: leader, weapons: [lasgun] }
  juve: { profile: orlock-greenhorn, side: a, at: [3, 0], base: 1, count: 2, spacing: 2, weapons: [lasgun] }
  coward: { profile: orlock-greenhorn, side: a, at: [2, 3], base: 1, conditions: [broken], weapons: [lasgun] }
  gunner: { profile: orlock-gunner, side: b, at: [20, 0], base: 1, count: 4, spacing: 3, weapons: [autogun] }

battle:
  tactics:
    a: [use-rally-cry, default]

variants:
  aiming: { battle.tactics.a: default }
  rallying: {}

metrics: [a.wins, b.wins, a.hits]
