title: Is a Taunt worth more than an Aim?
description: >-
  Two gunners face two more across a barricade. A taunted enemy must leave it and spend an action closing in; the
  taunter gives up its Aim.
game: necromunda

fighters:
  ours:
    { profile: orlock-gunner, side: a, at: [0, 0], base: 1, count: 2, spacing: 4, cover: partial, weapons: [autogun] }
  theirs: { profile: orlock-gunner, side: b, at: [6.5, 0], base: 1, count: 2, spacing: 4, weapons: [autogun] }
terrain:
  - { from: [6, -4], to: [6, 4], cover: full }

battle:
  tactics:
    a: [use-taunt, default]

variants:
  aiming: { battle.tactics.a: default }
  taunting: {}

metrics: [a.wins, b.wins, b.hits]
