# The panel: four mirrored fights, each on a ready mission. It was fixed before any rule was weighed on it.
title: Four posses of Plains Warriors, each against its twin
game: wild-west-exodus
trials: 1500
terrain: scattered

weapons:
  their-axes: { profile: tomahawks } # copies, so that a change reaches side b alone
  their-pistol: { profile: pistol }
profiles:
  band: { profile: plains-warriors, base: 1, count: 1, models: 10 }
fighters:
  ours: { profile: band, side: a }
  theirs: { profile: band, side: b, weapons: [their-axes, their-pistol] }

sweep:
  fight:
    One unit:
      mission: hold-the-centre
    Three units:
      mission: three-objectives
      profiles.band: { profile: plains-warriors, base: 1, count: 3, models: 4 }
    Two units:
      mission: loot
      profiles.band: { profile: plains-warriors, base: 1, count: 2, models: 5 }
    Two large units:
      mission: kill-the-leader
      profiles.band: { profile: plains-warriors, base: 1, count: 2, models: 7 }

metrics: [a.score]
