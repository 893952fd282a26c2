title: Is a shiv worth an action?
description: >-
  Two Greenhorns with one knife each close on two guards. A shiv is a second weapon, and so one more attack, until
  armour stops it.
game: necromunda

fighters:
  juve: { profile: orlock-greenhorn, side: a, at: [0, 0], base: 1, count: 2, spacing: 4, weapons: [fighting-knife] }
  guard: { profile: orlock-gunner, side: b, at: [12, 0], base: 1, count: 2, spacing: 4, weapons: [fighting-knife] }

battle:
  tactics:
    a: [use-scrounge-shiv, default]

variants:
  a knife alone: { battle.tactics.a: default }
  an added shiv: {}

sweep:
  armour:
    none: {}
    light carapace: { fighters.guard.save: 4+ }

metrics: [a.wins, b.wins, a.weapons]
