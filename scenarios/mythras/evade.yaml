title: Is Evade worth ending up prone?
description: A goblin answers a great axe, and then tries to be on its feet and in reach for its own blow.
game: mythras

fighters:
  raider: { side: a, at: [0, 0], combat-style: 60, special-effects: [], weapons: [great-axe] }
  goblin: { profile: goblin, side: b, at: [1.5, 0], acrobatics: 40, special-effects: [] }

steps:
  - { id: blow, actor: raider, action: attack, target: goblin, reaction: parry }

variants:
  parry: {}
  evade: { steps.blow.reaction: evade }
  evade and kick up:
    steps:
      - { actor: raider, action: attack, target: goblin, reaction: evade }
      - { actor: goblin, action: regain-footing }
  evade as a Daredevil: { steps.blow.reaction: evade, fighters.goblin.traits: [Daredevil] }

metrics: [goblin.damage-taken, goblin.prone, goblin.engaged]
