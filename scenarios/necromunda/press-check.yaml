title: Is Press Check's 1 in 6 ever worth it?
description: >-
  A duel, with an Aim or a Press Check before each shot. A lasgun runs dry once in 36 shots and a boltgun once in 7;
  maximal plasma kills its user once in 12.
game: necromunda

fighters:
  ganger: { profile: orlock-gunner, side: a, at: [0, 0], weapons: [lasgun] }
  bruiser: { profile: goliath-bruiser, side: b, at: [12, 0], w: 2, weapons: [lasgun] }

battle:
  tactics:
    a: [{ action: press-check, when: actions-left >= 2 and has-shot }, hold]
    b: hold

variants:
  aiming: { battle.tactics.a: hold }
  checking: {}

sweep:
  gun:
    lasgun: {}
    boltgun: { fighters.ganger.weapons: [boltgun] }
    maximal plasma: { fighters.ganger.weapons: [plasma-gun-maximal] }

metrics: [a.wins, ganger.out-of-ammo, ganger.out-of-action]
