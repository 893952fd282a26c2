title: What does a captive cost?
description: >-
  Three Goliaths close with three gunners. Sparing the fallen to carry one off slows a fighter down, and the victim
  may recover in its arms.
game: necromunda

fighters:
  bruiser: { profile: goliath-bruiser, side: a, at: [0, 0], base: 1, count: 3, spacing: 3, weapons: [axe, laspistol] }
  gunner: { profile: orlock-gunner, side: b, at: [7, 0], base: 1, count: 3, spacing: 3, weapons: [lasgun] }

battle:
  tactics:
    a: [use-kidnap, default]

variants:
  the Coup de Grace: { battle.tactics.a: default }
  kidnapping: {}
  kidnapping with an escape roll: { rules.kidnap.escape-roll: true }

metrics: [a.wins, b.captured]
