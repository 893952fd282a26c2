# The panel: four mirrored fights, each on a ready mission. It was fixed before any rule was weighed on it.
title: Four crews, each against its twin
game: fallout-factions
trials: 2000
terrain: scattered

weapons:
  plain: { type: rifle, range: 18, test: 4P }
  tested: { profile: plain }
  club: { type: melee, test: 3S }
  tested-club: { profile: club }
profiles:
  trooper: { profile: operators-scavver, base: 1 }
fighters:
  a-trooper: { profile: trooper, side: a, count: 4, weapons: [tested, tested-club] }
  b-trooper: { profile: trooper, side: b, count: 4, weapons: [plain, club] }

sweep:
  fight:
    Scavvers:
      mission: hold-the-centre
    Made Men:
      mission: three-objectives
      profiles.trooper: { profile: operators-made-man, base: 1 }
      weapons.plain: { type: rifle, range: 24, test: 4P }
    Veterans:
      mission: loot
      profiles.trooper: { profile: raider-veteran, base: 1 }
      weapons.plain: { type: pistol, range: 10, test: 4A }
    Brutes:
      mission: kill-the-leader
      profiles.trooper: { profile: super-mutant-brute, base: 1 }
      weapons.plain: { type: heavy, range: 14, test: 4S }

metrics: [a.score]
