title: Which fix makes an even fight?
description: Each variant has equal points on the two sides.
include: [table.yaml]
trials: 1000

variants:
  as printed: {}
  Tomahawks at ROF 1: { weapons.axes.rof: 1 }
  25 points: { fighters.warriors.cost: 25, fighters.warriors.models: 8 }
  30 points: { fighters.warriors.cost: 30, fighters.warriors.models: 5, fighters.enemy.models: 6 }
  25 points and ROF 1: { fighters.warriors.cost: 25, fighters.warriors.models: 8, weapons.axes.rof: 1 }

sweep:
  situation:
    open table: {}
    two units a side: { fighters.warriors.count: 2, fighters.enemy.count: 2 }
    light cover: { fighters.warriors.cover: light, fighters.enemy.cover: light }
    hits pooled: { rules.grit.several-hits: pooled }
    one Wound an attack: { rules.grit.spill: false }
