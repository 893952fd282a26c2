title: Ten models against ten for four rounds
game: wild-west-exodus
fighters:
  warriors: { profile: plains-warriors, side: a, at: [0, 0], models: 5, count: 2, spacing: 6 }
  soldiers: { profile: union-skirmishers, side: b, at: [22, 0], models: 3, count: 3, spacing: 5 }
  bill: { profile: wild-bill-hicock, side: b, at: [24, 0] }
battle: { rounds: 4 }
metrics: [a.wins, a.survivors, b.survivors]
