title: Ten against ten for four rounds
game: warcry
fighters:
  legion: { profile: iron-legionary, side: a, at: [0, 0], base: 1, count: 8 }
  judicator: { profile: judicator, side: a, at: [-3, 0], base: 1.5, count: 2 }
  hunter: { profile: preytaker, side: b, at: [12, 0], base: 1, count: 9 }
  dominar: { profile: dominar, side: b, at: [14, 0], base: 1.25 }
battle: { rounds: 4 }
metrics: [a.wins, a.survivors, b.survivors]
