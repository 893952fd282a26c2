title: Which universal ability would a warband miss most?
description: >-
  Two like warbands meet: a Dominar and three Preytakers. Ours does without each ability in turn.
  Abilities compete for the same dice, so a change is what one adds over the next best use of them.
game: warcry
trials: 10000

fighters:
  our-leader: { profile: dominar, side: a, at: [-1, 0], base: 1 }
  our-hunter: { profile: preytaker, side: a, at: [1, 0], base: 1, count: 3 }
  their-leader: { profile: dominar, side: b, at: [16, 0], base: 1 }
  their-hunter: { profile: preytaker, side: b, at: [14, 0], base: 1, count: 3 }

battle: {}

variants:
  all of them: {}
  no Rush: { battle.ban.a: [rush] }
  no Onslaught: { battle.ban.a: [onslaught] }
  no Respite: { battle.ban.a: [respite] }
  no Inspiring Presence: { battle.ban.a: [inspiring-presence] }
  no Rampage: { battle.ban.a: [rampage] }

metrics:
  - { name: we win, of: a.wins }
  - { name: damage dealt, of: a.damage-dealt }
