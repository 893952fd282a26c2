title: What does each trait do for a gun?
description: >-
  Two shots at a champion who has a friend at his back, with a reload between them if one is needed. Each variant
  gives the gun one trait.
game: necromunda

weapons:
  gun: { range: [12, 24], accuracy: [1, 0], strength: 4, ap: 0, damage: 1, ammo: 6+ }
fighters:
  ganger: { profile: orlock-gunner, side: a, at: [0, 0], base: 1, weapons: [gun] }
  champion: { side: b, at: [8, 0], base: 1, t: 3, w: 2, save: 5+, cover: partial }
  friend: { side: b, at: [9.5, 0], base: 1, t: 2, save: 6+, cover: full, skills: [Dodge] }

steps:
  - { actor: ganger, action: shoot, weapon: gun, target: champion }
  - { actor: champion, action: stand-up }
  - { actor: ganger, action: reload, weapon: gun }
  - { actor: ganger, action: shoot, weapon: gun, target: champion }

variants:
  no trait: {}
  Rapid Fire: { weapons.gun.traits: [Rapid Fire (1)] }
  Blast: { weapons.gun.traits: ['Blast (3")'] }
  Blaze: { weapons.gun.traits: [Blaze] }
  Knockback: { weapons.gun.traits: [Knockback] }
  Rending: { weapons.gun.traits: [Rending] }
  Shock: { weapons.gun.traits: [Shock] }
  Plentiful: { weapons.gun.traits: [Plentiful] }

metrics: [b.damage-taken, ganger.shots, a.hits-taken]

# `steelyard traits` on this file says what each is worth in whole fights.
profiles:
  Gunner: { profile: orlock-gunner, save: 6, weapons: [autogun] }
  Bruiser: { profile: goliath-bruiser, save: 5, weapons: [laspistol, axe] }
traits:
  weapon: gun
  wielder: gunner
  try: [Rapid Fire (1), Blaze, Rending, Shock, Plentiful, Scarce, Unstable]
  targets: [gunner, bruiser]
  distances: [8, 20]
