title: Is Buckshot worth more than another die?
description: >-
  A house quality for Wild West Exodus. Up close it adds to Aim and re-rolls misses, but its hits pierce less.
game: wild-west-exodus

house-rules:
  buckshot:
    list: traits
    summary: Within a few inches, +1 to Aim and misses are re-rolled. Piercing is one point milder.
    knobs: { within: 5 }
    do:
      - { modify: aim-check, by: 1, if: distance <= within }
      - { reroll: aim-check, if: distance <= within }
      - { modify: prc, by: 1 }

weapons:
  scattergun: { type: ranged, rng: 10, prc: -1, rof: 1 }
fighters:
  posse: { side: a, at: [0, 0], models: 3, weapons: [scattergun], special-rules: [Massed Fire] }
  soldiers: { profile: union-skirmishers, side: b, at: [4, 0], models: 6 }

steps:
  - { actor: posse, action: shoot, target: soldiers }

variants:
  plain: {}
  another die: { weapons.scattergun.rof: 2 }
  Buckshot: { weapons.scattergun.traits: [Buckshot] }
sweep:
  fighters.soldiers.at.0: [4, 8]

metrics: [soldiers.damage-taken]
