# The panel: four mirrored fights, each on a ready mission. It was fixed before any rule was weighed on it.
title: Four warbands, each against its twin
game: warcry
trials: 3000
terrain: scattered

profiles:
  leader: { profile: dominar, base: 1 }
  trooper: { profile: iron-legionary, base: 1 }
  specialist: { profile: judicator, base: 1 }
fighters:
  a-leader: { profile: leader, side: a }
  a-trooper: { profile: trooper, side: a, count: 2 }
  a-specialist: { profile: specialist, side: a }
  b-leader: { profile: leader, side: b }
  b-trooper: { profile: trooper, side: b, count: 2 }
  b-specialist: { profile: specialist, side: b }

sweep:
  fight:
    Legionaries:
      mission: hold-the-centre
    Runners:
      mission: three-objectives
      profiles.leader: { profile: preytaker, runemarks: [hero], base: 1 }
      profiles.trooper: { profile: plains-runner, base: 1 }
      profiles.specialist: { profile: ogor-breacher, base: 1 }
    Privateers:
      mission: loot
      profiles.leader: { profile: judicator, runemarks: [hero], base: 1 }
      profiles.trooper: { profile: arkanaut-privateer, base: 1 }
      profiles.specialist: { profile: judicator, base: 1 }
    Preytakers:
      mission: kill-the-leader
      profiles.leader: { profile: dominar, base: 1 }
      profiles.trooper: { profile: preytaker, base: 1 }
      profiles.specialist: { profile: chaos-knight, base: 1 }

metrics: [a.score]
