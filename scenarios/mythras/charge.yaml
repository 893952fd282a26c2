title: Does a charge's weight make up for its Hard roll?
game: mythras

fighters:
  knight: { profile: knight, side: a, at: [0, 0], gait: run, ride: 75, special-effects: [] }
  goblin: { profile: goblin, side: b, at: [10, 0], special-effects: [] }

steps:
  - { id: blow, actor: knight, action: charge, target: goblin, reaction: parry, with: shortsword }

variants:
  a standing blow: { steps.blow.action: attack, fighters.knight.gait: still, fighters.goblin.at: [1, 0] }
  a charge: {}
  a mounted charge: { fighters.knight.mounted: true, fighters.knight.mount: { movement: 12 } }

metrics: [knight.hits, goblin.damage-taken]
expect:
  - { metric: knight.hits, variant: a charge, between: [0.48, 0.52] } # two thirds of 75%
