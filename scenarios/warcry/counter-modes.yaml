title: At how many Attacks does a published Counter overtake the flat one?
description: >-
  A Plains-runner attacks an Iron Legionary, needing 5+, and is Countered.
  The flat Counter and the one of 2025 stop at 3 damage, while the one of 2022 grows with every die.
game: warcry

fighters:
  attacker: { profile: plains-runner, side: a, at: [0, 0] }
  defender: { profile: iron-legionary, side: b, at: [1, 0] }

steps:
  - { actor: attacker, action: attack, weapon: runner-blades, target: defender, reaction: counter }

variants:
  flat: {}
  per die (2022): { rules.counter: { mode: per-die, miss-damage: 1, one-damage: 2 } }
  additive (2025): { rules.counter: { mode: additive, miss-damage: 1, one-damage: 2, misses-needed: 2 } }

sweep:
  weapons.runner-blades.attacks: { from: 1, to: 6 } # it has 3

metrics:
  - { name: damage to the attacker, of: attacker.damage-taken }
expect:
  - { metric: damage to the attacker, variant: flat, at-most: 3 }
  - { metric: damage to the attacker, variant: additive (2025), ratio: [0, 1] }
  - {
      metric: damage to the attacker,
      variant: per die (2022),
      where: { weapons.runner-blades.attacks: 3 },
      ratio: [1, 1.25],
    }
