# steelyard traits scenarios/fallout-factions/rifle-traits.yaml
title: What is each trait worth on a rifle?
game: fallout-factions
trials: 9000

traits:
  weapon: hunting-rifle
  wielder: raider-veteran
  try: [Aim (+2), Fast, Slow, Storm (+2), Area (2"), Pierce, Maim, Suppress (2), Ignite (2)]
  targets: [operators-scavver, operators-made-man, brotherhood-knight]
  distances: [6, 18]
