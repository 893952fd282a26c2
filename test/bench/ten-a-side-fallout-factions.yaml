title: Ten against ten for four rounds
game: fallout-factions
fighters:
  boss: { profile: operators-boss, side: a, at: [-2, 0], base: 1 }
  gunner: { profile: operators-made-man, side: a, at: [-2, 4], base: 1, weapons: [missile-launcher] }
  scavver: { profile: operators-scavver, side: a, at: [0, 0], base: 1, count: 8, spacing: 2 }
  paladin: { profile: brotherhood-paladin, side: b, at: [20, 0], base: 1.25 }
  dog: { profile: pack-top-dog, side: b, at: [10, 0], base: 1, count: 2, spacing: 6 }
  aspirant: { profile: brotherhood-aspirant, side: b, at: [18, 0], base: 1, count: 7, spacing: 2 }
terrain:
  - { from: [14, -6], to: [14, 2], cover: partial }
battle: { rounds: 4 }
metrics: [a.wins, a.survivors, b.survivors]
