# The panel: four mirrored fights, each on a ready mission. It was fixed before any rule was weighed on it.
title: Four parties, each against its twin
game: mythras
trials: 600
terrain: scattered

profiles:
  leader: { profile: goblin, luck-points: 2, base: 1 }
  trooper: { profile: goblin, base: 1 }
  specialist: { profile: goblin, weapons: [spear, heater], base: 1 }
fighters:
  a-leader: { profile: leader, side: a }
  a-trooper: { profile: trooper, side: a, count: 1 }
  a-specialist: { profile: specialist, side: a }
  b-leader: { profile: leader, side: b }
  b-trooper: { profile: trooper, side: b, count: 1 }
  b-specialist: { profile: specialist, side: b }

sweep:
  fight:
    Goblins:
      mission: hold-the-centre
    Knights:
      mission: three-objectives
      profiles.leader: { profile: knight, luck-points: 2, base: 1 }
      profiles.trooper: { profile: knight, weapons: [mace, heater], base: 1 }
      profiles.specialist: { profile: knight, weapons: [great-axe], base: 1 }
    Raiders:
      mission: loot
      profiles.leader: { profile: minotaur, luck-points: 2, base: 1 }
      profiles.trooper: { profile: goblin, base: 1 }
      profiles.specialist: { profile: goblin, weapons: [bow, dagger], stowed: [dagger], base: 1 }
    Soldiers:
      mission: kill-the-leader
      profiles.leader: { profile: soldier, luck-points: 2, base: 1 }
      profiles.trooper: { profile: soldier, base: 1 }
      profiles.specialist: { profile: soldier, base: 1 }

metrics: [a.score]
