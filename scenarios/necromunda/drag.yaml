title: Is an advance behind a barricade worth half the speed?
description: >-
  Two Goliaths cross open ground under fire, each beside a barricade that it can drag. Cover makes them harder to hit,
  and hides them when Pinned.
game: necromunda

fighters:
  bruiser: { profile: goliath-bruiser, side: a, at: [0, 0], base: 1, count: 2, spacing: 5, weapons: [axe, laspistol] }
  gunner: { profile: orlock-gunner, side: b, at: [16, 0], base: 1, count: 2, spacing: 5, weapons: [lasgun] }
terrain:
  - { from: [0.5, -4], to: [0.5, -2], cover: partial, movable: true }
  - { from: [0.5, 2], to: [0.5, 4], cover: partial, movable: true }

battle:
  tactics:
    a: [use-drag, default]

variants:
  running: { battle.tactics.a: default }
  dragging: {}

metrics: [a.wins, b.wins, b.hits]
