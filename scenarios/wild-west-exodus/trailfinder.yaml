title: What is the Trailfinder move worth?
description: >-
  Eight Plains Warriors meet Wild Bill, who has Trailfinder too and outranges their Tomahawks. He is Player B and moves
  first, unless the order is turned round.
game: wild-west-exodus
include: [rulebook.yaml]
trials: 10000

fighters:
  warriors: { profile: plains-warriors, side: a, at: [0, 0], models: 8 }
  bill: { profile: wild-bill-hicock, side: b, at: [24, 0] }

battle: {}

variants:
  staying put: { battle.ban.a: [trailfinder] }
  moving second: { rules.trailfinder.first-side: b }
  moving first: { rules.trailfinder.first-side: a }

sweep:
  fighters.bill.at.0: [12, 18, 24]

metrics:
  - { name: the warriors win, of: a.wins }
  - { name: warriors removed, of: warriors.damage-taken }
