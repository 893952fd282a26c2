version: 1
title: A script, with variants, a sweep and every kind of metric
game: warcry
seed: kept
trials: 2000
include: [roster.csv]
rules:
  counter: { miss-damage: 2 }
fighters:
  raider: { profile: Reaver, side: a, at: [0, 0] }
  guard: { profile: iron-legionary, side: b, at: [1, 0] }
steps:
  - repeat: 1
    until: guard.out-of-action
    steps:
      - { id: blow, actor: raider, action: attack, weapon: axe, target: guard, when: raider.wounds-left > 0 }
variants:
  unanswered: {}
  countered: { steps.blow.reaction: counter }
baseline: unanswered
sweep:
  weapons.axe.attacks: { from: 1, to: 2 }
  fighters.guard.wounds: [11, 12]
average-over: [fighters.guard.wounds]
metrics:
  - raider.damage-taken
  - raider.hits >= 1
  - { name: damage when it hits, of: guard.damage-taken, given: raider.hits >= 1 }
  - { name: damage a point, of: raider.damage-dealt, per: raider.cost }
expect:
  # Of 36 rolls of two dice, 11 have a 1, for 3 damage, and 21 only other misses, for 2: 75/36.
  - { metric: raider.damage-taken, variant: countered, where: { weapons.axe.attacks: 2 }, between: [2.0833, 2.0834] }
