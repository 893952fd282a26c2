title: Which tactics take a defended ford?
description: Two knights and an archer cross a stream, against goblins behind a fence and a wall.
game: mythras
trials: 2000

fighters:
  knight: { profile: knight, side: a, at: [0, 0], count: 2, spacing: 3 }
  archer: { profile: goblin, side: a, at: [-3, 4], weapons: [bow], traits: [Skirmishing], gait: run }
  spearman: { profile: goblin, side: b, at: [20, 0], count: 2, spacing: 3, weapons: [spear, heater] }
  bowman: { profile: goblin, side: b, at: [22, 8], weapons: [bow] }
  chief: { profile: minotaur, side: b, at: [24, -4], surprised: true }
terrain:
  - { at: [9, 0], radius: 4, uneven: true }
  - { from: [19, -6], to: [19, 3], cover: partial }
  - { from: [20, 5], to: [20, 12], cover: full }

battle: {}

variants:
  default: {}
  warding: { battle.tactics.a: warding }
  cautious: { battle.tactics.a: cautious }
  charging: { battle.tactics.a: charging }

metrics: [a.wins, b.wins, a.damage-taken, b.damage-taken]
