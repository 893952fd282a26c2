title: Can an ogre and its pack take the middle from a patrol?
game: ./twenty.yaml
include: [twenty.csv]
fighters:
  soldier: { profile: soldier, side: a, base: 1, count: 2 }
  archer: { profile: archer, side: a, base: 1, count: 2 }
  ogre: { profile: ogre, side: b, base: 1 }
  wolf: { profile: wolf, side: b, base: 1 }
  goblin: { profile: goblin, side: b, base: 1, count: 2 }
mission: hold-the-centre
trials: 2000
