title: Is a spare action point better spent on Focus or on Revolver Fan?
description: >-
  Five Plains Warriors fire their Pistols once. Focus adds 2 to each die; the Fan doubles the dice and takes 2 from
  each.
game: wild-west-exodus
include: [rulebook.yaml]

fighters:
  warriors: { profile: plains-warriors, side: a, at: [0, 0], models: 5 }
  soldiers: { profile: union-skirmishers, side: b, at: [9, 0], models: 10 }

steps:
  - { id: volley, actor: warriors, action: shoot, weapon: pistol, target: soldiers }

variants:
  Focus: { steps.volley.focus: true }
  Revolver Fan: { steps.volley.fan: true }

sweep:
  fighters.warriors.aim: [3, 4, 5, 6, 7] # they have 4
  fighters.soldiers.cover: [none, light, heavy]

metrics:
  - { name: soldiers removed, of: soldiers.damage-taken }
expect: # in the open, Focus hits (Aim + 3) / 10 times a model and the Fan 2 × (Aim - 1) / 10, which are level at Aim 5
  - metric: soldiers removed
    where: { fighters.warriors.aim: 5, fighters.soldiers.cover: none }
    ratio: [0.97, 1.03]
