title: Ten against ten for four rounds
game: necromunda
fighters:
  gunner: { profile: orlock-gunner, side: a, at: [0, 0], base: 1, count: 8, spacing: 2, save: 6, weapons: [autogun] }
  heavy: { profile: orlock-gunner, side: a, at: [-3, 0], base: 1, count: 2, spacing: 8, weapons: [heavy-stubber] }
  bruiser:
    { profile: goliath-bruiser, side: b, at: [14, 0], base: 1.25, count: 4, spacing: 3, weapons: [axe, laspistol] }
  shooter: { profile: goliath-bruiser, side: b, at: [20, 0], base: 1.25, count: 6, spacing: 2, weapons: [lasgun] }
terrain:
  - { from: [17, -6], to: [17, 2], cover: partial }
battle: { rounds: 4 }
metrics: [a.wins, a.survivors, b.survivors]
