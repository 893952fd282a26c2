version: 1
title: A study of traits
game: fallout-factions
trials: 40
traits: { weapon: hunting-rifle, try: [Pierce, Storm (+2)], targets: [operators-scavver], distances: [6], models: [1] }
