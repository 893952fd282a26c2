title: Is a fallen friend worth fetching?
description: >-
  A Queen lies Seriously Injured between two gunners of Strength 4, with two Goliaths closing in. Carrying assists her
  recovery and takes her away from a Coup de Grace, but costs shots.
game: necromunda

fighters:
  gunner: { profile: orlock-gunner, side: a, at: [0, 0], base: 1, s: 4, count: 2, spacing: 5, weapons: [autogun] }
  queen: { profile: escher-queen, side: a, at: [2, 0], base: 1, status: seriously-injured, weapons: [boltgun] }
  bruiser: { profile: goliath-bruiser, side: b, at: [14, 0], base: 1, count: 2, spacing: 4, save: 6+, weapons: [axe] }

battle:
  tactics:
    a: [use-rescue, default]

variants:
  no rescue: { battle.tactics.a: default }
  a rescue: {}

metrics: [a.wins, b.wins, queen.out-of-action]
