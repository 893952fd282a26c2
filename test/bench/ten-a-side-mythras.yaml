title: Ten against ten for four rounds
game: mythras
fighters:
  knight: { profile: knight, side: a, at: [0, 0], base: 1, count: 3 }
  spearman: { profile: goblin, side: a, at: [-2, 0], base: 1, count: 7, weapons: [spear, heater] }
  goblin: { profile: goblin, side: b, at: [10, 0], base: 1, count: 8 }
  minotaur: { profile: minotaur, side: b, at: [12, 0], base: 1.5, count: 2 }
battle: { rounds: 4 }
metrics: [a.wins, a.survivors, b.survivors]
