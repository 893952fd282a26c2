title: What does each Special Issue swap buy in a full unit?
description: >-
  Fifteen Plains Warriors, who may make two swaps, fire once at soldiers in cover. The Pistols make one attack, and
  each other gun its own. A Chace Rifle has no critical quality for Refined to trigger, so it buys only range.
game: wild-west-exodus
include: [rulebook.yaml]

fighters:
  warriors: { profile: plains-warriors, side: a, at: [0, 0], models: 15 }
  soldiers: { profile: union-skirmishers, side: b, at: [10, 0], models: 10, cover: light }

steps:
  - { id: volley, actor: warriors, action: shoot, weapon: pistol, target: soldiers }

variants:
  no swap: {}
  Chace Rifle:
    fighters.warriors.special-issue: [{ weapon: chace-rifle, replaces: pistol }]
    steps.volley.weapon: [pistol, chace-rifle]
  Gatling Gun:
    fighters.warriors.special-issue: [{ weapon: gatling-gun, replaces: pistol }]
    steps.volley.weapon: [pistol, gatling-gun]
  two Gatling Guns:
    fighters.warriors.special-issue:
      [{ weapon: gatling-gun, replaces: pistol }, { weapon: gatling-gun, replaces: pistol }]
    steps.volley.weapon: [pistol, gatling-gun]

metrics:
  - { name: soldiers removed, of: soldiers.damage-taken }
  - { name: points, of: warriors.points }
expect:
  - { metric: points, variant: two Gatling Guns, between: [340, 340] } # 15 × 20 + 2 × 20
