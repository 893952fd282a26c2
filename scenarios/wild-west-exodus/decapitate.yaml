title: What is Decapitate worth, however hits are read?
description: >-
  Three Plains Warriors throw Tomahawks. Decapitate makes a critical hit Lethal, and what that buys depends on how
  several hits are checked.
game: wild-west-exodus
include: [rulebook.yaml]

weapons:
  tomahawks: { profile: tomahawks }
fighters:
  warriors: { profile: plains-warriors, side: a, at: [0, 0] }
  soldiers: { profile: union-skirmishers, side: b, at: [6, 0], models: 6 }

steps:
  - { actor: warriors, action: shoot, weapon: tomahawks, target: soldiers }

variants:
  no Decapitate: { weapons.tomahawks.critical: [] }
  Decapitate: {}
  Decapitate for the whole attack: { rules.checks.critical-scope: attack }
  Decapitate on any hit: { rules.decapitate.trigger: any-hit }

sweep:
  Grit:
    checked for each hit: {}
    checked until a Wound: { rules.grit.spill: false }
    pooled: { rules.grit.several-hits: pooled }

metrics:
  - { name: soldiers removed, of: soldiers.damage-taken }
