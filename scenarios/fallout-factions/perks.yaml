title: Which perk helps a crew most under suppressing fire?
description: A chief stands in front of four raiders, against four Scavvers with Handmade Rifles, and gets one perk.
game: fallout-factions
trials: 10000

fighters:
  chief: { profile: raider-veteran, side: a, at: [1, 0], base: 1, intelligence: 6, weapons: [combat-rifle] }
  raider: { profile: raider-scavver, side: a, at: [-1, 0], base: 1, count: 4, weapons: [pipe-rifle] }
  scavver: { profile: operators-scavver, side: b, at: [11.5, 0], base: 1, count: 4 }

battle: {}

variants:
  none: {}
  Natural Leader: { fighters.chief.perks: [Natural Leader] }
  Burly: { fighters.chief.perks: [Burly] }
  Hardy: { fighters.chief.perks: [Hardy] }
  Power Armor: { fighters.chief.perks: [Power Armor] }

metrics: [a.wins, chief.out-of-action, a.confused]
