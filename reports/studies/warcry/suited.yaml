title: What does a reaction gain in a fight that suits it?
description: Side a alone may react, and does so only at good moments.
game: warcry
include: [../../study-lists.yaml]
trials: 40000

variants:
  without it: { battle.ban.a: [counter, take-cover, strike-them-down] }
  with it: {}

sweep:
  rule:
    Take Cover:
      fighters:
        ours: { profile: judicator, side: a, at: [0, 0], cover: true }
        theirs: { profile: judicator, side: b, at: [12, 0], cover: true }
      battle.first: random
      battle.tactics: { a: [{ reaction: take-cover, when: best }, attack], b: [attack] }
    Strike Them Down:
      fighters:
        ours: { profile: plains-runner, side: a, at: [12, 0], base: 1, count: 7 }
        archer: { profile: judicator, side: b, at: [0, 0], base: 1, count: 2 }
      battle.tactics: { a: [{ reaction: strike-them-down, when: target.wounds-left <= 6 }, never-react], b: skirmish }
      battle.ban.b: [rampage] # it would carry an archer back into the melee

metrics: [a.score]
