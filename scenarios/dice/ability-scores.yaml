title: How generous is each way to roll an ability score?
game: dice

rolls:
  score: 3d6

variants:
  3d6: {}
  best three of four: { rolls.score: 4d6kh3 }
  re-roll ones once: { rolls.score: 3d6ro1 }
  2d6+6: { rolls.score: 2d6+6 }

metrics:
  - score
  - { name: 16 or better, of: score >= 16 }
expect:
  - { metric: score, variant: 3d6, between: [10.5, 10.5] }
  - { metric: score, at-most: 13 }
  - { metric: 16 or better, ratio: [1, 4] }
