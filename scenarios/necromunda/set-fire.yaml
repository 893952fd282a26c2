title: Does a fire stop a charge better than the flamer would?
description: >-
  A flamer and a gunner face three Goliaths. A fire in their path empties the weapon; the Goliaths
  either go round it or run through.
game: necromunda

fighters:
  pyro: { profile: orlock-gunner, side: a, at: [0, 0], base: 1, weapons: [flamer] }
  gunner: { profile: orlock-gunner, side: a, at: [-2, 3], base: 1, weapons: [autogun] }
  bruiser: { profile: goliath-bruiser, side: b, at: [13, 0], base: 1, count: 3, spacing: 0.5, save: 5+, weapons: [axe] }

battle:
  tactics:
    a: [use-set-fire, default]

variants:
  the flamer: { battle.tactics.a: default }
  a fire: {}

sweep:
  route:
    round the fire: { battle.tactics.b: rush }
    through the fire:
      battle.tactics.b:
        [fight, stand-up, { action: charge, when: charge-chance > 0.5 }, { action: move, reckless: true }]

metrics: [a.wins, b.wins, b.hits-taken]
