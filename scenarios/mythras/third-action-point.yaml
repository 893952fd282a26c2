title: How much Combat Style is a third Action Point worth?
description: A goblin with three points and 62% fights one with two. The price is where the wins draw level.
game: mythras
trials: 10000

fighters:
  quick: { profile: goblin, side: a, at: [0, 0], action-points: 3 }
  skilled: { profile: goblin, side: b, at: [1, 0] }

battle: {}

sweep:
  fighters.skilled.combat-style: [62, 75, 90, 105, 120]

metrics: [a.wins, b.wins]
