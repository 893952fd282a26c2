title: Is a shield better warding or parrying?
description: A great axe is one size larger than the shield, so either use halves the blow. A ward costs no Action Point.
game: mythras

fighters:
  raider: { side: a, at: [0, 0], combat-style: 60, special-effects: [], weapons: [great-axe] }
  guard: { profile: goblin, side: b, at: [1, 0], special-effects: [] }

steps:
  - &blow { actor: raider, action: attack, target: guard }

variants:
  neither: {}
  parry:
    steps: [&parried { actor: raider, action: attack, target: guard, reaction: parry }]
  ward:
    steps: [&ward { actor: guard, action: ward-location, weapon: heater, locations: [head, chest, abdomen] }, *blow]
  ward, and parry with a second shield:
    fighters.guard.weapons: [heater, pavise]
    steps: [*ward, *parried]

weapons:
  pavise: { profile: heater }

metrics: [guard.damage-taken, guard.out-of-action]
expect:
  - { metric: guard.damage-taken, variant: neither, between: [4.7, 4.9] } # 60% of 2d6+2, less 1 of armour: 4.8
