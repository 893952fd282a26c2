title: What does Counter cost an attacker?
description: >-
  A Preytaker spends its activation on two attacks against an Iron Legionary, which answers both with Counter.
  Without it, the attacker would take no damage.
  The flat Counter deals 2 for any miss, or 3 for any 1.
  The published one of 2022 deals 2 for each 1, and 1 for each other miss.
game: warcry

fighters:
  attacker: { profile: preytaker, side: a, at: [0, 0] }
  defender: { profile: iron-legionary, side: b, at: [1, 0] }

steps:
  - repeat: 2
    steps:
      - { id: blow, actor: attacker, action: attack, weapon: sawtooth-blade, target: defender }

variants:
  flat Counter: { steps.blow.reaction: counter }
  per-die Counter:
    steps.blow.reaction: counter
    rules.counter: { mode: per-die, miss-damage: 1, one-damage: 2 }

sweep:
  weapons.sawtooth-blade.attacks: [2, 3, 4, 6] # it has 4

metrics:
  - { name: damage to the attacker, of: attacker.damage-taken }
  - { name: attacker taken down, of: attacker.out-of-action }
expect:
  - { metric: damage to the attacker, variant: flat Counter, between: [4, 6] }
  - { metric: attacker taken down, variant: flat Counter, at-most: 0 } # two flat Counters never kill a fresh Preytaker
