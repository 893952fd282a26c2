title: Does Massed Strike help a charge at Wild Bill?
description: He has not yet used The Quick and the Dead.
game: wild-west-exodus
include: [../../../scenarios/wild-west-exodus/rulebook.yaml]

fighters:
  warriors: { profile: plains-warriors, side: a, at: [0, 0] }
  bill: { profile: wild-bill-hicock, side: b, at: [5, 0] }

steps:
  - { actor: warriors, action: charge, weapon: tomahawks, target: bill }

variants:
  one by one: { rules.massed-strike.enabled: false }
  Massed Strike: {}
  thinned by the die: { rules.massed-strike.quick-reduces: true }
  thinned by the margin: { rules.massed-strike.quick-reduces: true, rules.massed-fire.quick-value: margin }

sweep:
  fighters.warriors.models: [3, 4, 5, 6]

metrics:
  - { name: Wild Bill falls, of: bill.out-of-action }
