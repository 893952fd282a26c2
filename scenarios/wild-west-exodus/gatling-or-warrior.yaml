title: Is a Gatling Gun worth the warrior that its 20 points would buy?
description: >-
  Plains Warriors meet Union Skirmishers, at 200 points a side. The gun is Heavy, so it is silent in an activation
  with a move. Its bearer gives up either weapon.
game: wild-west-exodus
include: [rulebook.yaml]
trials: 10000

fighters:
  warriors: { profile: plains-warriors, side: a, at: [0, 0], models: 10 }
  soldiers: { profile: union-skirmishers, side: b, at: [24, 0], models: 8 }

battle: {}

variants:
  a tenth warrior: {}
  Gatling Gun for a Pistol:
    fighters.warriors.models: 9
    fighters.warriors.special-issue: [{ weapon: gatling-gun, replaces: pistol }]
  Gatling Gun for Tomahawks:
    fighters.warriors.models: 9
    fighters.warriors.special-issue: [{ weapon: gatling-gun, replaces: tomahawks }]

sweep:
  fighters.soldiers.at.0: [14, 20, 26]

metrics:
  - { name: the warriors win, of: a.wins }
  - { name: soldiers removed, of: soldiers.damage-taken }
