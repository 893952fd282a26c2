title: How many Plains Warriors drop Wild Bill in one volley?
description: >-
  They throw Tomahawks. Against Massed Fire his passed Quick Check removes its "value" in dice, which can be read
  three ways. Without Massed Fire it cancels one warrior's attack, and he is Hunkered against the rest.
game: wild-west-exodus
include: [rulebook.yaml]

fighters:
  warriors: { profile: plains-warriors, side: a, at: [0, 0] }
  bill: { profile: wild-bill-hicock, side: b, at: [8, 0] }

steps:
  - { actor: warriors, action: shoot, weapon: tomahawks, target: bill }

variants:
  reading the die: { rules.massed-fire.quick-value: die }
  reading the total: { rules.massed-fire.quick-value: total }
  reading the margin: { rules.massed-fire.quick-value: margin }
  no Massed Fire: { rules.massed-fire.enabled: false }

sweep:
  fighters.warriors.models: [3, 6, 9, 12, 15]

metrics:
  - { name: Wild Bill falls, of: bill.out-of-action }
