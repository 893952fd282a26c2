title: What is each rule worth on a plain rifle?
include: [mirror.yaml]
trials: 2000

variants:
  plain: {}
  one more die: { weapons.tested.test: 5P }
  two more dice: { weapons.tested.test: 6P }
  Aim (+1): { weapons.tested.traits: [Aim (+1)] }
  Area (2"): { weapons.tested.traits: [Area (2")] }
  Fast: { weapons.tested.traits: [Fast] }
  Slow: { weapons.tested.traits: [Slow] }
  Storm (+2): { weapons.tested.traits: [Storm (+2)] }
  Unwieldy (7): { weapons.tested.traits: [Unwieldy (7)] }
  Ignite (1): { weapons.tested.critical-effect: Ignite (1) }
  Ignite (2): { weapons.tested.critical-effect: Ignite (2) }
  Ignite (3): { weapons.tested.critical-effect: Ignite (3) }
  Maim: { weapons.tested.critical-effect: Maim }
  Pierce: { weapons.tested.critical-effect: Pierce }
  Suppress (1): { weapons.tested.critical-effect: Suppress (1) }
  Suppress (2): { weapons.tested.critical-effect: Suppress (2) }
  Suppress (3): { weapons.tested.critical-effect: Suppress (3) }
