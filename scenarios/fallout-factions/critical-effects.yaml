title: How do Pierce, Maim, Ignite and Poison rank?
description: Four shots over two Rounds at a model of Health 2. Harm only pays on later shots, so one shot would undersell Maim.
game: fallout-factions
trials: 200000

weapons:
  rifle: { type: rifle, range: 18, test: 4P }
fighters:
  shooter: { side: a, at: [0, 0], perception: 5, weapons: [rifle] }
  raider: { side: b, at: [12, 0], health: 2, cover: true }

steps:
  - repeat: 2
    steps:
      - { repeat: 2, steps: [{ actor: shooter, action: open-fire, weapon: rifle, target: raider }] }
      - { action: end-round }

variants:
  none: {}
  Pierce: { weapons.rifle.critical-effect: Pierce }
  Maim: { weapons.rifle.critical-effect: Maim }
  Ignite (1): { weapons.rifle.critical-effect: Ignite (1) }
  Ignite (2): { weapons.rifle.critical-effect: Ignite (2) }
  Poison (2): { weapons.rifle.critical-effect: Poison (2) }

sweep:
  fighters.shooter.luck: [1, 2, 3]
  fighters.raider.endurance: [3, 4, 5, 6, 7]

metrics: [raider.out-of-action]
