title: Do Archers beat equal points of Ogres?
description: At the printed costs, and then at the fair ones.
game: ../../../examples/games/twenty.yaml
include: [../../../examples/games/twenty.csv]
trials: 4000
terrain: scattered

fighters:
  archers: { profile: archer, side: a, count: 5 }
  ogres: { profile: ogre, side: b, count: 2 }

variants:
  printed costs: {} # 100 points each
  fair costs: { fighters.archers.count: 4, fighters.ogres.count: 3 } # about 120 each

sweep:
  mission: [hold-the-centre, three-objectives, loot, kill-the-leader]

metrics: [a.score]
