title: Which tactics take a defended ranch?
description: >-
  Two bands of Plains Warriors and a pair of dogs cross a creek. Union Skirmishers line a fence and a wall, and Wild
  Bill waits behind them, by the barn.
game: wild-west-exodus
include: [rulebook.yaml]
trials: 2000

fighters:
  warriors:
    profile: plains-warriors
    side: a
    at: [0, -4]
    base: 1
    models: 6
    formation: [[0, -2], [0, 0], [0, 2], [-1.5, -2], [-1.5, 0], [-1.5, 2]]
  hunters:
    profile: plains-warriors
    side: a
    at: [0, 5]
    base: 1
    models: 5
    formation: [[0, -3], [0, 0], [0, 3], [-2, -1.5], [-2, 1.5]]
    special-issue: [{ weapon: chace-rifle, replaces: pistol }]
  dogs:
    {
      profile: k9-attack-dogs,
      side: a,
      at: [0, 12],
      base: 1,
      models: 3,
      posse: pack,
      formation: [[0, 0], [0, 1.5], [-1.5, 0]],
    }
  pickets:
    {
      profile: union-skirmishers,
      side: b,
      at: [20, -4],
      base: 1,
      models: 4,
      formation: [[0, -3], [0, -1], [0, 1], [0, 3]],
    }
  guards:
    {
      profile: union-skirmishers,
      side: b,
      at: [20, 5],
      base: 1,
      models: 4,
      formation: [[0, -3], [0, -1], [0, 1], [0, 3]],
    }
  bill: { profile: wild-bill-hicock, side: b, at: [24, 0], base: 1 }
terrain:
  - { at: [11, 0], radius: 5, uneven: true }
  - { from: [19, -8], to: [19, 0], cover: light }
  - { from: [19, 1], to: [19, 9], cover: heavy }
  - { at: [25, 8], radius: 3, blocks-sight: true }

battle: {}

variants:
  default: {}
  plain: { battle.tactics.a: plain }
  hold-back: { battle.tactics.a: hold-back }
  rush: { battle.tactics.a: rush }
  weakest-first: { battle.tactics.a: weakest-first }

metrics: [a.wins, b.wins, a.damage-taken, b.damage-taken]
