title: What does CQB cost a pistol?
description: Two crews with pistols of range 8" close on each other. Without CQB, side a can take long shots on the way in.
game: fallout-factions
trials: 10000

weapons:
  our-pistol: { profile: pipe-pistol }
fighters:
  ours: { side: a, at: [0, 0], base: 1, count: 4, spacing: 4, weapons: [our-pistol] }
  theirs: { side: b, at: [20, 0], base: 1, count: 4, spacing: 4, weapons: [pipe-pistol] }

battle: {}

variants:
  CQB: {}
  no CQB: { weapons.our-pistol.traits: [] }

sweep:
  fighters.theirs.at.0: [8, 14, 20, 26]

metrics: [a.wins, a.attacks]
