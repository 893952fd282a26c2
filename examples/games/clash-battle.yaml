title: Do six cheap blades beat three dear ones?
game: ./clash.yaml
include: [clash.csv]
fighters:
  thug: { profile: thug, side: a, base: 1, count: 4 }
  runner: { profile: runner, side: a, base: 1, count: 2 }
  duellist: { profile: duellist, side: b, base: 1, count: 2 }
  brute: { profile: brute, side: b, base: 1 }
mission: hold-the-centre
trials: 2000
