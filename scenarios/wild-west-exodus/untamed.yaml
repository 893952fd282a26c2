title: What does each half of Untamed buy?
description: >-
  Three Plains Warriors cross Uneven Ground, and are shot at before the end phase. Their dogs are AUTOMATA, and so
  must be in another Posse: take away "posse" and the list is refused.
game: wild-west-exodus
include: [rulebook.yaml]

fighters:
  warriors: { profile: plains-warriors, side: a, at: [0, 0] }
  dogs: { profile: k9-attack-dogs, side: a, at: [0, 6], posse: pack }
  soldiers: { profile: union-skirmishers, side: b, at: [13, 0], models: 6 }

steps:
  - { actor: warriors, action: walk, point: [13, 0], uneven: true }
  - { actor: soldiers, action: shoot, weapon: chace-pistol, target: warriors }
  - { action: end-round }

variants:
  neither half: { rules.untamed.ignore-uneven: false, rules.untamed.yeller-reroll: false }
  the Yeller re-roll: { rules.untamed.ignore-uneven: false }
  Untamed: {}
  Elite instead: { fighters.warriors.special-rules: [Elite] }
  Sure Foot instead: { fighters.warriors.special-rules: [Sure Foot] }

metrics:
  - { name: inches walked, of: warriors.inches-moved }
  - { name: the last warrior flees, of: warriors.fled, given: warriors.damage-taken == 2 }
expect: # Mind 5 fails 4 times in 10
  - { metric: the last warrior flees, variant: neither half, between: [39%, 41%] }
  - { metric: the last warrior flees, variant: Untamed, between: [15%, 17%] }
