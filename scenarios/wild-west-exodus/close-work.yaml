title: Is a Pistol ever worth striking with?
description: >-
  Five Plains Warriors Strike once. Close Work takes 3 from Fight, but reaches 2" where a Tomahawk reaches 1", so a
  second rank can join in.
game: wild-west-exodus
include: [rulebook.yaml]

fighters:
  warriors: { profile: plains-warriors, side: a, at: [0, 0], models: 5 }
  soldiers: { profile: union-skirmishers, side: b, at: [1, 0], models: 10, weapons: [chace-pistol] }

steps:
  - { id: blow, actor: warriors, action: strike, weapon: tomahawks, target: soldiers }

variants:
  Tomahawks: {}
  Pistols: { steps.blow.weapon: pistol }

sweep:
  the front rank:
    all five: {}
    only one: { fighters.warriors.formation: [[0, 0], [-0.5, 0.5], [-0.5, -0.5], [0, 1.5], [0, -1.5]] }

metrics:
  - { name: soldiers removed, of: soldiers.damage-taken }
expect:
  - { metric: soldiers removed, variant: Pistols, between: [0.87, 0.93] } # 5 × 0.3 × 0.6
