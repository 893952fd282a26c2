title: Outnumbered, should a fighter parry or Outmanoeuvre?
game: mythras

fighters:
  duellist: { profile: knight, side: a, at: [0, 0], evade: 60, special-effects: [] }
  left: { side: b, at: [1, 1], combat-style: 60, evade: 40, special-effects: [], weapons: [broadsword] }
  right: { side: b, at: [1, -1], combat-style: 60, evade: 40, special-effects: [], weapons: [broadsword] }

steps:
  - { actor: left, action: attack, target: duellist, reaction: parry }
  - &second { actor: right, action: attack, target: duellist }

variants:
  parry one: {}
  Outmanoeuvre:
    steps:
      - { actor: duellist, action: outmanoeuvre }
      - { actor: left, action: attack, target: duellist }
      - *second

metrics: [duellist.damage-taken, duellist.foes-blocked, b.action-points]
