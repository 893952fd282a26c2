title: What should a ganger charge with?
description: >-
  A gunner charges a swordsman, with each choice of weapons. A Sidearm adds an attack, and a sword parries.
game: necromunda

fighters:
  ganger: { profile: orlock-gunner, side: a, at: [0, 0], base: 1 }
  guard: { profile: orlock-gunner, side: b, at: [6, 0], base: 1, w: 2, save: 5+, weapons: [sword] }

steps:
  - { actor: ganger, action: charge, target: guard }

variants:
  bare hands: {}
  a knife: { fighters.ganger.weapons: [fighting-knife] }
  a knife and pistol: { fighters.ganger.weapons: [fighting-knife, laspistol] }
  an axe: { fighters.ganger.weapons: [axe] }
  a sword: { fighters.ganger.weapons: [sword] }
  a power sword: { fighters.ganger.weapons: [power-sword] }

metrics: [guard.damage-taken, ganger.damage-taken]
