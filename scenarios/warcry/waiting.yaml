title: Is it worth waiting for the enemy to close?
description: >-
  Three Iron Legionaries face three more, too far off for either side to move and still attack.
  Theirs always advance. Ours advance too, stand still, or wait and keep one action for whoever arrives.
game: warcry
trials: 10000

fighters:
  ours: { profile: iron-legionary, side: a, at: [0, 0], base: 1, count: 3 }
  theirs: { profile: iron-legionary, side: b, at: [9, 0], base: 1, count: 3 }

battle:
  tactics: { a: plain, b: plain }

variants:
  advance: {}
  stand still:
    battle.tactics.a: [attack, { action: move, when: round > 1 }]
  wait:
    battle.tactics.a: [attack, { action: wait, when: round == 1 }, move]

metrics:
  - { name: we win, of: a.wins }
  - { name: damage dealt, of: a.damage-dealt }
