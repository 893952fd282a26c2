title: Is a Counter spell worth holding?
description: A held counter answers for no Action Point, but takes the Turns of a round to cast and keep.
game: mythras

weapons:
  bolt: { damage: 1d6, resist: willpower, traits: [Spell] }
  dispel: { traits: [Spell, Counter] }
fighters:
  witch: { side: a, at: [0, 0], magic: 70, weapons: [bolt] }
  priest: { side: b, at: [10, 0], magic: 60, willpower: 50, weapons: [dispel] }

steps:
  - { actor: witch, action: cast-magic, target: priest }

variants:
  only resist: {}
  counter:
    steps: [&countered { actor: witch, action: cast-magic, target: priest, reaction: counter-spell }]
  hold the counter:
    steps:
      - { actor: priest, action: cast-magic, hold: true }
      - { actor: priest, action: hold-magic }
      - { action: end-round }
      - *countered

metrics: [priest.damage-taken, priest.action-points, priest.magic-points]
expect:
  - { metric: priest.damage-taken, ratio: [0.36, 0.44] } # a counter at 60% lets 40% through
