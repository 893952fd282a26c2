title: At what skill does Steady Weapon and a burst beat two single shots?
description: >-
  Each variant takes two Action Points. A steadied burst has no recoil and lands two rounds on average, so it matches two
  shots at any skill, for one more round of ammunition.
game: mythras

weapons:
  carbine: { profile: rifle, damage: 1d6, modes: [burst, semi-automatic] }
fighters:
  soldier: { profile: soldier, side: a, at: [0, 0], special-effects: [], weapons: [carbine] }
  target: { side: b, at: [30, 0], con: 30, siz: 30 }

steps:
  - &fire { actor: soldier, action: attack, target: target }
  - *fire

variants:
  two single shots: { weapons.carbine.modes: [semi-automatic] }
  steady and burst:
    steps: [{ actor: soldier, action: steady-weapon }, *fire]
  switch and burst:
    weapons.carbine.modes: [semi-automatic, burst]
    steps: [{ actor: soldier, action: switch-fire-mode, mode: burst }, *fire]

sweep:
  fighters.soldier.combat-style: [30, 60, 90]

metrics: [soldier.hits, soldier.ammo, soldier.action-points]
expect:
  - { metric: soldier.hits, variant: steady and burst, ratio: [0.95, 1.07] } # a jam can cost the second single shot
