title: What spacing defeats an Area weapon, once Confusion is counted?
description: >-
  A Knight has one Round of fire on nine Scavvers who stand in a block and do nothing. With the rifle it shoots twice,
  with Bonus Dice. The missile is Slow and gets none, but lands on the point that catches most.
game: fallout-factions
trials: 20000

fighters:
  knight: { profile: brotherhood-knight, side: a, at: [0, 0], base: 1, weapons: [handmade-rifle] }
  scavver: { profile: operators-scavver, side: crowd, at: [18, 0], base: 1, count: 9, layout: block, fatigue: 2 }

battle: { rounds: 1, tactics: { a: hold } }

variants: # the crowd is Exhausted, so whoever fails a Confusion Test Flees
  rifle: {}
  missile: { fighters.knight.weapons: [missile-launcher] }
  missile without Confusion: { fighters.knight.weapons: [missile-launcher], rules.confusion.range: 0 }

sweep:
  fighters.scavver.spacing: [0.5, 2, 3, 4, 6, 6.5]

metrics:
  - { name: models removed, of: crowd.out-of-action }
  - { name: models that Flee, of: crowd.fled }
