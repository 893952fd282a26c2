title: Is it better to prime a grenade and run, or to throw it?
description: >-
  Two Goliaths come on with axes. A primed grenade is thrown at -1 with no Aim, and waits for their next activation,
  but the thrower gets a free move away.
game: necromunda

fighters:
  ganger:
    { profile: orlock-gunner, side: a, at: [0, 0], base: 1, count: 2, spacing: 4, weapons: [frag-grenade, laspistol] }
  bruiser: { profile: goliath-bruiser, side: b, at: [17, 0], base: 1, count: 2, spacing: 4, save: 6+, weapons: [axe] }

battle:
  tactics:
    a: [use-prime-grenade, default]

variants:
  throwing: { battle.tactics.a: default }
  priming: {}

metrics: [a.wins, b.wins, b.hits-taken]
