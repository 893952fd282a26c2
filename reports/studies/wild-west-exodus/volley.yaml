title: Does Massed Fire help against Wild Bill?
description: Six warriors throw Tomahawks, before he has used The Quick and the Dead.
game: wild-west-exodus
include: [../../../scenarios/wild-west-exodus/rulebook.yaml]

fighters:
  warriors: { profile: plains-warriors, side: a, at: [0, 0], models: 6 }
  bill: { profile: wild-bill-hicock, side: b, at: [5, 0] }

steps:
  - { actor: warriors, action: shoot, weapon: tomahawks, target: bill }

variants:
  one by one: { rules.massed-fire.enabled: false }
  die: {}
  margin: { rules.massed-fire.quick-value: margin }
  total: { rules.massed-fire.quick-value: total }

metrics:
  - { name: Wild Bill falls, of: bill.out-of-action }
