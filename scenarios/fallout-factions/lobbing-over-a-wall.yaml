title: Does it matter whether an Area's point must be visible?
description: >-
  Raiders with Molotovs face Aspirants across a high wall. The first printing lets the point be anywhere, so they throw
  over it. Later ones need a point that the thrower sees, so they must cross first.
game: fallout-factions
trials: 10000

fighters:
  raider: { profile: raider-psycho, side: a, at: [0, 0], base: 1, count: 4, weapons: [molotov-cocktails, hand-weapon] }
  aspirant: { profile: brotherhood-aspirant, side: b, at: [8, 0], base: 1, count: 3 }
terrain:
  - { from: [4, -8], to: [4, 8], blocks-sight: true }

battle: {}

variants:
  any point: {}
  a visible point: { rules.area.needs-visible-point: true }

metrics: [a.wins, a.incapacitations]
