title: Gripped, should a fighter Struggle or strike?
game: mythras

fighters:
  wrestler: { side: a, at: [0, 0], unarmed: 70, special-effects: [grip], weapons: [fist] }
  goblin: { profile: goblin, side: b, at: [1, 0], special-effects: [] }

steps:
  - &grab { actor: wrestler, action: attack, target: goblin }
  - { actor: goblin, action: attack, target: wrestler }

variants:
  strike: {}
  Struggle:
    steps: [*grab, { actor: goblin, action: struggle }]

metrics: [goblin.grappled, wrestler.out-of-action]
