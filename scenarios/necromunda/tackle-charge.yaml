title: Should Tackle Charge be opposed?
description: >-
  A Greenhorn with a knife and a gunner at his back meets a Queen with a sword. As written, a tackle on equal
  Strength cannot fail, and leaves both Pinned.
game: necromunda

fighters:
  juve: { profile: orlock-greenhorn, side: a, at: [0, 0], base: 1, weapons: [fighting-knife] }
  gunner: { profile: orlock-gunner, side: a, at: [-4, 5], base: 1, weapons: [lasgun] }
  queen: { profile: escher-queen, side: b, at: [7, 0], base: 1, save: 5+, weapons: [sword] }

battle:
  tactics:
    juve: [use-tackle-charge, default]

variants:
  charging: { battle.tactics.juve: default }
  tackling: {}
  an opposed tackle: { rules.tackle-charge.opposed: true }

sweep:
  her Strength:
    equal: {}
    two higher: { fighters.queen.s: 5 }

metrics: [a.wins, b.wins]
