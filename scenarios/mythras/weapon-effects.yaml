title: What does each trait add to a blow?
description: Each variant gives an axe one trait, and the raider takes that trait's special effect.
game: mythras

weapons:
  axe: { damage: 1d8+2 }
fighters:
  raider:
    { side: a, at: [0, 0], combat-style: 70, special-effects: [impale, bleed, stun-location, sunder], weapons: [axe] }
  guard: { side: b, at: [1, 0], armour: 3, endurance: 50 }

steps:
  - { actor: raider, action: attack, target: guard }

variants:
  no trait: {}
  Impale: { weapons.axe.traits: [Impale] }
  Bleed: { weapons.axe.traits: [Bleed] }
  Stun Location: { weapons.axe.traits: [Stun Location] }
  Sunder: { weapons.axe.traits: [Sunder] }

metrics: [guard.damage-taken, guard.bleeding, guard.stunned, guard.armour]

# `steelyard traits` on this file says what each is worth in whole fights.
traits:
  weapon: broadsword
  wielder: knight
  try: [Bash, Bleed, Impale, Stun Location, Sunder]
  targets: [goblin, knight, minotaur]
  distances: [1]
  pairs: false
