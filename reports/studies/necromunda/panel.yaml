# The panel: four mirrored fights, each on a ready mission. It was fixed before any rule was weighed on it.
title: Four gangs, each against its twin
game: necromunda
trials: 1000
terrain:
  - scattered
  - { from: [8, 10], to: [8, 12], cover: partial, movable: true }
  - { from: [28, 12], to: [28, 14], cover: partial, movable: true }
battle: { tactics: pack }

profiles:
  leader: { profile: orlock-gunner, rank: leader, bs: 3, weapons: [boltgun, sword], base: 1 }
  trooper: { profile: orlock-gunner, weapons: [autogun, laspistol], wargear: [bayonet], base: 1 }
  specialist: { profile: orlock-gunner, weapons: [heavy-stubber, laspistol], base: 1 }
fighters:
  a-leader: { profile: leader, side: a }
  a-trooper: { profile: trooper, side: a, count: 2 }
  a-specialist: { profile: specialist, side: a }
  b-leader: { profile: leader, side: b }
  b-trooper: { profile: trooper, side: b, count: 2 }
  b-specialist: { profile: specialist, side: b }

sweep:
  fight:
    Orlocks:
      mission: hold-the-centre
    Eschers:
      mission: three-objectives
      profiles.leader: { profile: escher-queen, rank: leader, weapons: [laspistol, power-sword], base: 1 }
      profiles.trooper: { profile: orlock-gunner, weapons: [lasgun, laspistol], wargear: [bayonet], base: 1 }
      profiles.specialist: { profile: orlock-gunner, weapons: [plasma-gun-maximal, fighting-knife], base: 1 }
    Goliaths:
      mission: loot
      profiles.leader: { profile: goliath-bruiser, rank: leader, save: 6, weapons: [boltgun, axe], base: 1 }
      profiles.trooper: { profile: goliath-bruiser, weapons: [laspistol, axe], base: 1 }
      profiles.specialist: { profile: goliath-bruiser, weapons: [flamer, fighting-knife], base: 1 }
    Greenhorns:
      mission: kill-the-leader
      profiles.leader: { profile: orlock-gunner, rank: leader, weapons: [autogun, sword], base: 1 }
      profiles.trooper: { profile: orlock-greenhorn, weapons: [laspistol], base: 1 }
      profiles.specialist: { profile: orlock-greenhorn, weapons: [lasgun, frag-grenade], base: 1 }

metrics: [a.score]
