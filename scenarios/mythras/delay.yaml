title: Should a spearman advance, or Delay and Interrupt?
game: mythras
trials: 10000

fighters:
  spearman: { profile: goblin, side: a, at: [0, 0], weapons: [spear, heater] }
  raider: { profile: goblin, side: b, at: [10, 0], weapons: [broadsword, heater] }

battle: {}

variants:
  advance: {}
  Delay: { battle.tactics.a: stand-ground }

metrics: [a.wins, b.wins]
