title: What does it cost a gun that it cannot be reloaded?
description: >-
  A duel between a lasgun and a boltgun with Ammo 5+, which runs dry once in 9 shots. An empty boltgun is reloaded if
  it may be, and otherwise its owner closes in to fight.
game: necromunda

weapons:
  bolter: { profile: boltgun, ammo: 5+ }
fighters:
  ganger: { profile: orlock-gunner, side: a, at: [0, 0], weapons: [bolter] }
  bruiser: { profile: goliath-bruiser, side: b, at: [11, 0], w: 3, weapons: [lasgun] }

battle:
  tactics: { b: hold }

variants:
  reloading: {}
  Scarce: { weapons.bolter.traits: [Rapid Fire (1), Scarce] }
  Limited: { weapons.bolter.traits: [Rapid Fire (1), Limited] }
  Single Shot: { weapons.bolter.traits: [Rapid Fire (1), Single Shot] }

metrics: [a.wins, ganger.out-of-ammo]
