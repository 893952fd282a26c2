title: What is the Trailfinder move worth?
description: >-
  Two like units of Plains Warriors meet. The enemy is Player B and moves first, unless the order is turned round. A
  free move can bring a unit into range, or into the enemy's.
game: wild-west-exodus
include: [rulebook.yaml]
trials: 10000

fighters:
  warriors: { profile: plains-warriors, side: a, at: [0, 0], models: 10 }
  rivals: { profile: plains-warriors, side: b, at: [24, 0], models: 10 }

battle: {}

variants:
  staying put: { battle.ban.a: [trailfinder] }
  moving second: { rules.trailfinder.first-side: b }
  moving first: { rules.trailfinder.first-side: a }

sweep:
  fighters.rivals.at.0: [18, 24, 30]

metrics:
  - { name: the warriors win, of: a.wins }
  - { name: warriors removed, of: warriors.damage-taken }
