# steelyard traits scenarios/necromunda/lasgun-traits.yaml
title: What is each trait worth on a gun that can run dry?
game: necromunda
trials: 9000

weapons:
  Worn lasgun: { profile: lasgun, ammo: 5 }
profiles:
  Ganger: { profile: orlock-gunner, save: 6, weapons: [autogun] }
  Bruiser: { profile: goliath-bruiser, save: 5, weapons: [laspistol, axe] }

traits:
  weapon: worn-lasgun
  wielder: ganger
  try: [Rapid Fire (1), Blaze, Rending, Shock, Plentiful, Scarce, Unstable]
  targets: [ganger, bruiser]
  distances: [8, 20]
