title: What penalty would let Revolver Fan compete with Focus?
game: wild-west-exodus
include: [../../../scenarios/wild-west-exodus/rulebook.yaml]

fighters:
  warriors: { profile: plains-warriors, side: a, at: [0, 0], models: 5 }
  soldiers: { profile: union-skirmishers, side: b, at: [9, 0], models: 10 }

steps:
  - { id: volley, actor: warriors, action: shoot, weapon: pistol, target: soldiers }

variants:
  Focus: { steps.volley.focus: true }
  Fan: { steps.volley.fan: true }
  Fan at -1: { steps.volley.fan: true, rules.revolver-fan.aim-modifier: -1 }

sweep:
  fighters.soldiers.cover: [none, light]

metrics:
  - { name: soldiers removed, of: soldiers.damage-taken }
