title: Does Choose Location dominate the other effects, and does a Luck Point blunt it?
description: The goblin spends its point to make the knight roll a hit again.
game: mythras

fighters:
  knight: { profile: knight, side: a, at: [0, 0] }
  goblin: { profile: goblin, side: b, at: [1, 0], luck: [force-reroll, mitigate] }

steps:
  - { actor: knight, action: attack, target: goblin, reaction: parry }

variants:
  Choose Location: { fighters.knight.special-effects: [choose-location] }
  Impale: { fighters.knight.special-effects: [impale] }
  Bleed: { fighters.knight.special-effects: [bleed] }
  Trip: { fighters.knight.special-effects: [trip-opponent] }

sweep:
  fighters.goblin.luck-points: [0, 1]

metrics: [goblin.out-of-action, goblin.damage-taken, goblin.bleeding, goblin.prone]
