title: Is a duelling blade worth more than ten points of skill?
description: >-
  A house trait for Mythras. The blade re-rolls a failed parry, and a successful one may cost the attacker its next action.
game: mythras

house-rules:
  nimble:
    list: traits
    summary: Parries at +5%, and re-rolls a failed parry. A parry costs the attacker an Action Point unless it passes Athletics.
    knobs: { bonus: 5 }
    do:
      - { modify: parry-roll, by: bonus }
      - { reroll: parry-roll }
      - { at: parried, then: [{ test: athletics, fail: [{ lose-action-points: 1 }] }] }

weapons:
  blade: { profile: broadsword }
fighters:
  raider: { side: a, at: [0, 0], combat-style: 65, weapons: [broadsword], special-effects: [] }
  duellist: { side: b, at: [1, 0], combat-style: 55, armour: 4, weapons: [blade], special-effects: [] }

steps:
  - { actor: raider, action: attack, target: duellist, reaction: parry }

variants:
  plain: {}
  ten more skill: { fighters.duellist.combat-style: 65 }
  Nimble: { weapons.blade.traits: [Nimble] }

metrics: [duellist.damage-taken, duellist.effects-won, raider.action-points]
