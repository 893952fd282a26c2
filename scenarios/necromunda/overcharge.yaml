title: Is a spare laspistol worth more as a trap?
description: >-
  Two gunners lay their pistols in the path of two Goliaths. A charge does not go round a trap, and the pistols are
  gone for good.
game: necromunda

fighters:
  ganger: { profile: orlock-gunner, side: a, at: [0, 0], base: 1, count: 2, spacing: 4, weapons: [autogun, laspistol] }
  bruiser: { profile: goliath-bruiser, side: b, at: [13, 0], base: 1, count: 2, spacing: 4, save: 6+, weapons: [axe] }

battle:
  tactics:
    a: [use-overcharge-las-weapon, default]

variants:
  a spare pistol: { battle.tactics.a: default }
  a trap: {}

metrics: [a.wins, b.wins, a.weapons-lost]
