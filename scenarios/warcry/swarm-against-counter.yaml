title: Which Counter is kindest to a cheap swarm?
description: >-
  Four Plains-runners (220 points) fight three Iron Legionaries (225), who Counter at every chance.
game: warcry
trials: 10000

fighters:
  runner: { profile: plains-runner, side: swarm, at: [0, 0], base: 1, count: 4 }
  legionary: { profile: iron-legionary, side: legion, at: [6, 0], base: 1, count: 3 }

battle:
  tactics: { swarm: plain, legion: [counter, plain] }

variants:
  flat: {}
  per die (2022): { rules.counter: { mode: per-die, miss-damage: 1, one-damage: 2 } }
  additive (2025): { rules.counter: { mode: additive, miss-damage: 1, one-damage: 2, misses-needed: 2 } }
  no Counter: { battle.ban.legion: [counter] }

metrics:
  - { name: the swarm wins, of: swarm.wins }
  - { name: runners left, of: swarm.survivors }
  - { name: damage from Counter, of: legion.reaction-damage }
