title: Does Brace Charge make charging a losing move?
description: >-
  A Goliath with an axe charges a swordsman, who has waited or braced. The braced fighter Fights first, and as we read
  it still makes reaction attacks.
game: necromunda

fighters:
  guard: { profile: orlock-gunner, side: a, at: [0, 0], base: 1, a: 2, save: 6+, weapons: [sword] }
  raider: { profile: goliath-bruiser, side: b, at: [6, 0], base: 1, save: 6+, weapons: [axe] }

steps:
  - { id: ready, actor: guard, action: brace-charge }
  - { actor: raider, action: charge, target: guard }

variants:
  waiting: { steps.ready.action: wait }
  bracing: {}
  bracing with no reaction: { rules.brace-charge.keeps-reaction: false }
  bracing as a full Fight: { rules.brace-charge.provokes-reaction: true }

metrics: [raider.out-of-action, guard.out-of-action]
expect:
  - { metric: raider.out-of-action, at-most: 40% }
  - { metric: guard.out-of-action, change: [-10%, 0] }
