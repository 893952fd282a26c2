title: Is it better to react always, never, or only when it costs little?
description: >-
  Two like warbands meet: a Dominar and three Preytakers. Theirs never reacts, and ours follows each policy in turn.
game: warcry
trials: 10000

fighters:
  our-leader: { profile: dominar, side: a, at: [-1, 0], base: 1 }
  our-hunter: { profile: preytaker, side: a, at: [1, 0], base: 1, count: 3 }
  their-leader: { profile: dominar, side: b, at: [11, 0], base: 1 }
  their-hunter: { profile: preytaker, side: b, at: [9, 0], base: 1, count: 3 }

battle:
  tactics: { a: never-react, b: never-react }

variants:
  never: {}
  always: { battle.tactics.a: always-react }
  when free: { battle.tactics.a: react-when-free }
  when about to fall: { battle.tactics.a: react-when-doomed }

metrics:
  - { name: we win, of: a.wins }
  - { name: actions forfeited, of: a.actions-forfeited }
