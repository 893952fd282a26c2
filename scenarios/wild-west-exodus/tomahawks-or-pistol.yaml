title: Do thrown Tomahawks make the Pistol pointless?
description: >-
  Five Plains Warriors make one Shoot action at 8", the furthest that a Tomahawk flies. Focus and Revolver Fan each
  cost one more action point.
game: wild-west-exodus
include: [rulebook.yaml]

fighters:
  warriors: { profile: plains-warriors, side: a, at: [0, 0], models: 5 }
  soldiers: { profile: union-skirmishers, side: b, at: [8, 0], models: 10 }

steps:
  - { id: volley, actor: warriors, action: shoot, weapon: pistol, target: soldiers }

variants:
  Pistol: {}
  fanned Pistol: { steps.volley.fan: true }
  fanned Pistol with Focus: { steps.volley.fan: true, steps.volley.focus: true }
  Tomahawks: { steps.volley.weapon: tomahawks }
  Tomahawks with Focus: { steps.volley.weapon: tomahawks, steps.volley.focus: true }

metrics:
  - { name: soldiers removed, of: soldiers.damage-taken }
expect: # a hit wounds 6 times in 10, and a Lethal one 84 times in 100
  - { metric: soldiers removed, variant: Pistol, between: [1.45, 1.55] } # 5 × 0.5 × 0.6
  - { metric: soldiers removed, variant: fanned Pistol, between: [1.75, 1.85] } # 10 × 0.3 × 0.6
  - { metric: soldiers removed, variant: Tomahawks, between: [3.19, 3.29] } # 10 × (0.4 × 0.6 + 0.1 × 0.84)
