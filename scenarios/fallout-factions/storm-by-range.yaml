title: How near must a shotgun be to beat a rifle?
description: >-
  Two shots at a Scavver in the open, so that the shotgun's Maim counts as well as the rifle's Pierce. Storm adds its dice
  within 6", and beyond 12" the shotgun's test is Unlucky.
game: fallout-factions

fighters:
  shooter: { profile: raider-veteran, side: a, at: [0, 0], weapons: [hunting-rifle, double-barreled-shotgun] }
  scavver: { profile: operators-scavver, side: b, at: [6, 0] }

steps:
  - { repeat: 2, steps: [{ id: shot, actor: shooter, action: open-fire, weapon: hunting-rifle, target: scavver }] }

variants:
  rifle: {}
  shotgun: { steps.shot.weapon: double-barreled-shotgun }

sweep:
  fighters.scavver.at.0: [3, 6, 9, 12, 15]

metrics: [scavver.out-of-action, shooter.bonus-dice]
expect:
  - { metric: scavver.out-of-action, where: { fighters.scavver.at.0: 6 }, change: [0, 10%] }
  - { metric: scavver.out-of-action, where: { fighters.scavver.at.0: 12 }, ratio: [0.4, 0.8] }
