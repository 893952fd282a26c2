title: Does one unit of 15 beat three of 5?
description: >-
  Plains Warriors fight their own kind, at 300 points a side. Three units draw three cards a round, but each must
  make its own Yeller Checks. When those begin is a guess, so it is tried both ways.
game: wild-west-exodus
include: [rulebook.yaml]
trials: 10000

fighters:
  horde: { profile: plains-warriors, side: a, at: [0, 0], models: 15 }
  band: { profile: plains-warriors, side: b, at: [24, 0], models: 5, count: 3, spacing: 5 }

battle: {}

variants:
  Yeller at one model: {}
  Yeller at half strength: { rules.yeller.at-fraction: 0.5 }

sweep:
  fighters.band.at.0: [18, 24, 30]

metrics:
  - { name: the one unit wins, of: a.wins }
  - { name: the three units win, of: b.wins }
  - { name: small units that flee, of: band.fled }
