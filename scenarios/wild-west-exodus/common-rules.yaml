title: Which common rule best keeps a unit alive?
description: Five Union Skirmishers, given one rule at a time, take two volleys from Wild Bill, the second fanned.
game: wild-west-exodus
include: [rulebook.yaml]

fighters:
  soldiers: { profile: union-skirmishers, side: a, at: [0, 0], models: 5 }
  bill: { profile: wild-bill-hicock, side: b, at: [6, 0] }

steps:
  - { actor: bill, action: shoot, weapon: blaster-pistols, target: soldiers }
  - { actor: bill, action: shoot, weapon: blaster-pistols, target: soldiers, fan: true }

variants:
  no rule: {}
  Mettle: { fighters.soldiers.special-rules: [Mettle] }
  Tough: { fighters.soldiers.special-rules: [Tough] }
  Durable: { fighters.soldiers.special-rules: [Durable] }
  Shrouded: { fighters.soldiers.special-rules: [Shrouded] }
  The Quick and the Dead: { fighters.soldiers.special-rules: [The Quick and the Dead] }

metrics:
  - { name: soldiers removed, of: soldiers.damage-taken }
