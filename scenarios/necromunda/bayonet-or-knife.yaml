title: Is a 10-credit bayonet better than a 15-credit knife?
description: >-
  Three lasguns against two Goliaths with axes. The bayonet costs an action to fix and then -1 to shoot; the knife
  costs only credits.
game: necromunda

fighters:
  ganger: { profile: orlock-gunner, side: a, at: [0, 0], base: 1, count: 3, spacing: 3, cost: 45, weapons: [lasgun] }
  bruiser: { profile: goliath-bruiser, side: b, at: [14, 0], base: 1, count: 2, spacing: 4, save: 6+, weapons: [axe] }

battle:
  tactics:
    a: [use-fix-bayonets, default]

variants:
  bare hands: {}
  a bayonet: { fighters.ganger.wargear: [bayonet] }
  a knife: { fighters.ganger.weapons: [lasgun, fighting-knife] }

metrics: [a.wins, b.wins, a.cost]
