title: What does each way of waiting leave a fighter?
description: An unengaged sentry with three Action Points has nothing to strike.
game: mythras

fighters:
  sentry: { profile: goblin, side: a, at: [0, 0], action-points: 3 }
  raider: { profile: goblin, side: b, at: [20, 0] }

steps:
  - { actor: sentry, action: dither }

variants:
  Dither: {}
  a Delay that lapses:
    steps: [{ actor: sentry, action: delay }, { actor: sentry, action: delay }]
  Reroll Initiative:
    steps: [&reroll { actor: sentry, action: reroll-initiative }]
  Reroll Initiative twice:
    steps: [*reroll, *reroll]

metrics: [sentry.action-points, sentry.initiative]
expect:
  - { metric: sentry.action-points, variant: Dither, at-most: 0 }
  - { metric: sentry.initiative, variant: Reroll Initiative, between: [15.4, 15.6] } # 5.5 + 11 - 1 of armour
