title: Is +1 to hit better than re-rolling misses?
description: Ten shots that wound on 4+ against a 5+ save, from a poor shot to a crack shot.
game: dice

values: { shots: 10, skill: 4 }

rolls:
  hits: (shots)d6>=(skill - 1)
  rehits: 0
  wounds: (hits + rehits)d6>=4
  unsaved: (wounds)d6<=4

variants:
  +1 to hit: {}
  re-roll misses:
    rolls.hits: (shots)d6>=skill
    rolls.rehits: (shots - hits)d6>=skill

sweep:
  values.skill: [3, 4, 5, 6]

metrics: [unsaved]
expect:
  - { metric: unsaved, ratio: [0.9, 1.125] } # the most is at 4+, where 3/4 of shots hit in place of 2/3
