title: What is Area worth as the enemy spreads out?
include: [mirror.yaml]
trials: 1000

variants:
  plain: {}
  two more dice: { weapons.tested.test: 6P }
  Area (2"): { weapons.tested.traits: [Area (2")] }
  Area (2") and Slow: { weapons.tested.traits: [Area (2"), Slow] }
  Area (1"): { weapons.tested.traits: [Area (1")] }

sweep:
  gap between bases:
    0.5 in: { profiles.soldier.spacing: 0.5 }
    1 in: { profiles.soldier.spacing: 1 }
    3.5 in: { profiles.soldier.spacing: 3.5 }
    4.5 in: { profiles.soldier.spacing: 4.5 }
