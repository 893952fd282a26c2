title: Does the answer hold when both sides look ahead?
include: [table.yaml]
trials: 150

battle:
  search: rollouts
  rollouts: 60
  tactics: { a: [best, hold-back], b: [best, hold-back] }

variants:
  as printed: {}
  25 points and ROF 1: { fighters.warriors.cost: 25, fighters.warriors.models: 8, weapons.axes.rof: 1 }
