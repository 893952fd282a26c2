title: What is each trait and Critical Effect worth?
description: In each variant only side a has the rule.
include: [panel.yaml]

variants:
  mirror: {}
  one more fighter: { fighters.a-trooper.count: 5 }
  Aim (+1): { weapons.tested.traits: [Aim (+1)] }
  Aim (+2): { weapons.tested.traits: [Aim (+2)] }
  Area (2"): { weapons.tested.traits: [Area (2")] }
  CQB: { weapons.tested.traits: [CQB] }
  Fast: { weapons.tested.traits: [Fast] }
  Slow: { weapons.tested.traits: [Slow] }
  Storm (+2): { weapons.tested.traits: [Storm (+2)] }
  Unwieldy (7): { weapons.tested.traits: [Unwieldy (7)] }
  Wind Up: { weapons.tested-club.traits: [Wind Up] }
  Ignite (1): { weapons.tested.critical-effect: Ignite (1) }
  Ignite (2): { weapons.tested.critical-effect: Ignite (2) }
  Ignite (3): { weapons.tested.critical-effect: Ignite (3) }
  Maim: { weapons.tested.critical-effect: Maim }
  Pierce: { weapons.tested.critical-effect: Pierce }
  Suppress (1): { weapons.tested.critical-effect: Suppress (1) }
  Suppress (2): { weapons.tested.critical-effect: Suppress (2) }
