title: What are Fast and Slow worth, under each reading of the ban on repeating an Action?
description: >-
  If the ban lasts a Turn, any rifle shoots twice a Round: Fast only gets both shots in sooner, and Slow halves the fire.
  If it lasts the Round, Fast doubles the fire and Slow means nothing.
game: fallout-factions
trials: 10000

weapons:
  plain-rifle: { type: rifle, range: 18, test: 4P }
  tested-rifle: { profile: plain-rifle }
fighters:
  ours: { side: a, at: [0, 0], base: 1, count: 4, spacing: 4, weapons: [tested-rifle] }
  theirs: { side: b, at: [14, 0], base: 1, count: 4, spacing: 4, weapons: [plain-rifle] }

battle: {}

variants:
  neither: {}
  Fast: { weapons.tested-rifle.traits: [Fast] }
  Slow: { weapons.tested-rifle.traits: [Slow] }
  One and Done: { weapons.tested-rifle.traits: [One and Done] }

sweep:
  rules.turn.repeat-limit: [turn, round]

metrics: [a.wins, a.attacks, a.turns]
