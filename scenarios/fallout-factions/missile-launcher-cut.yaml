title: What does cutting the Missile Launcher to 4S, Area (2") cost it?
description: Two printings of the card differ in both figures. A Knight carries it, with three Aspirants, against seven Scavvers.
game: fallout-factions
trials: 10000

fighters:
  knight: { profile: brotherhood-knight, side: a, at: [-2, 0], base: 1, weapons: [missile-launcher] }
  aspirant: { profile: brotherhood-aspirant, side: a, at: [0, 0], base: 1, count: 3, spacing: 3 }
  scavver: { profile: operators-scavver, side: b, at: [18, 0], base: 1, count: 7, layout: block }

battle: {}

variants:
  5S, Area 3: {}
  4S, Area 3: { weapons.missile-launcher.test: 4S }
  5S, Area 2: { rules.area.x-modifier: -1 }
  4S, Area 2: { weapons.missile-launcher.test: 4S, rules.area.x-modifier: -1 }

sweep:
  fighters.scavver.spacing: [1, 3]

metrics:
  - { name: the Brotherhood wins, of: a.wins }
  - { name: models that the Knight Incapacitates, of: knight.incapacitations }
