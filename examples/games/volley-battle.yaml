title: Do many muskets hold the ground against few carbines?
game: ./volley.yaml
include: [volley.csv]
fighters:
  levy: { profile: levy, side: a, base: 1, count: 2 }
  line: { profile: line, side: a, base: 1 }
  gunners: { profile: gunners, side: a, base: 1 }
  guard: { profile: guard, side: b, base: 1 }
  riders: { profile: riders, side: b, base: 1 }
  walker: { profile: walker, side: b, base: 1 }
mission: three-objectives
trials: 2000
