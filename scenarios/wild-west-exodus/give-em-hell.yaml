title: How much of a charge does Give 'Em Hell stop?
description: >-
  Six Union Skirmishers charge five Plains Warriors. In the reaction each model has one die, but Massed Fire lets the
  first keep its full RoA. Warriors who lose their nerve meet the charge Disordered, which costs them much of what the
  volley saves.
game: wild-west-exodus
include: [rulebook.yaml]

fighters:
  soldiers: { profile: union-skirmishers, side: a, at: [0, 0], models: 6 }
  warriors: { profile: plains-warriors, side: b, at: [5, 0], models: 5 }

steps:
  - { id: rush, actor: soldiers, action: charge, weapon: blade, target: warriors }

variants:
  no reaction: {}
  Pistols: { steps.rush.reaction: give-em-hell, steps.rush.reaction-weapon: pistol }
  Tomahawks: { steps.rush.reaction: give-em-hell, steps.rush.reaction-weapon: tomahawks }
  Tomahawks at one die each:
    steps.rush.reaction: give-em-hell
    steps.rush.reaction-weapon: tomahawks
    rules.massed-fire.first-model-full-roa: false

metrics:
  - { name: soldiers removed, of: soldiers.damage-taken }
  - { name: warriors removed, of: warriors.damage-taken }
expect: # they hold their nerve 6 times in 10, and hit on an 8 or more
  - { metric: soldiers removed, variant: Pistols, between: [0.52, 0.56] } # 0.6 × 5 × 0.3 × 0.6
  - { metric: soldiers removed, variant: Tomahawks, between: [0.71, 0.76] } # 0.6 × 6 × (0.2 × 0.6 + 0.1 × 0.84)
