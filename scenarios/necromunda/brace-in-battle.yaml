title: Is it better to brace than to shoot?
description: >-
  Two swordsmen with pistols see two Goliaths coming. Bracing takes the whole activation, and a shot that pins would
  stop the charge altogether.
game: necromunda

fighters:
  guard:
    {
      profile: orlock-gunner,
      side: a,
      at: [0, 0],
      base: 1,
      m: 3,
      a: 2,
      count: 2,
      spacing: 4,
      weapons: [sword, laspistol],
    }
  bruiser: { profile: goliath-bruiser, side: b, at: [15, 0], base: 1, count: 2, spacing: 4, save: 6+, weapons: [axe] }

battle:
  tactics:
    a: [use-brace-charge, hold]

variants:
  shooting: { battle.tactics.a: hold }
  bracing: {}

metrics: [a.wins, b.wins]
