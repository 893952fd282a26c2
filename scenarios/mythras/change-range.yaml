title: Against a dagger closing in, should a spearman maintain range or strike?
game: mythras

fighters:
  thief: { side: a, at: [0, 0], combat-style: 60, evade: 60, special-effects: [], weapons: [dagger] }
  spearman: { side: b, at: [1, 0], combat-style: 60, evade: 50, special-effects: [], weapons: [spear] }

steps:
  - { id: close, actor: thief, action: change-range, range: short }
  - { actor: thief, action: attack, target: spearman }

variants:
  do nothing: {}
  maintain: { steps.close.reaction: maintain }
  strike: { steps.close.reaction: opportunity-attack }

metrics: [thief.range-changes, thief.damage-taken, spearman.damage-taken]
expect:
  - { metric: thief.range-changes, variant: do nothing, between: [0.58, 0.62] } # its Evade of 60%
