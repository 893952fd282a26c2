title: What does each change do to the warriors' wins?
include: [table.yaml]
trials: 2500

variants:
  as printed: {}
  one warrior fewer: { fighters.warriors.models: 9 }
  no Thrown: { weapons.axes.traits: [] }
  no Decapitate: { weapons.axes.critical: [] }
  no Trailfinder: { battle.ban.a: [trailfinder] }
  no Pistol: { fighters.warriors.weapons: [axes] }
  no Revolver Fan: { weapons.revolver.traits: [Close Work] }
  Gatling Gun at 20:
    fighters.warriors.models: 9
    fighters.warriors.special-issue: [{ weapon: gatling-gun, replaces: revolver }]
  Gatling Gun at 40:
    fighters.warriors.models: 8
    fighters.warriors.special-issue: [{ weapon: gatling-gun, replaces: revolver }]
  Gatling Gun at 60:
    fighters.warriors.models: 7
    fighters.warriors.special-issue: [{ weapon: gatling-gun, replaces: revolver }]
  Chace Rifle: { fighters.warriors.special-issue: [{ weapon: chace-rifle, replaces: revolver }] }

sweep:
  enemy:
    Union Skirmishers: {}
    Plains Warriors: { fighters.enemy.profile: plains-warriors, fighters.enemy.models: 10 }
