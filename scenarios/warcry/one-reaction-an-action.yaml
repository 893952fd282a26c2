title: What does the limit of one reaction to each action spare a surrounded fighter?
description: >-
  A Preytaker disengages from three Plains-runners, all willing to Strike Them Down.
game: warcry

fighters:
  hunter: { profile: preytaker, side: a, at: [0, 0] }
  runner: { profile: plains-runner, side: b, at: [0.8, 0], count: 3, spacing: 0.5 }

steps:
  - { actor: hunter, action: disengage, point: [-3, 0], reaction: strike-them-down }

variants:
  one for the side: {}
  one for each fighter: { rules.reactions.per-enemy-action: 3 }

metrics:
  - { name: damage taken, of: hunter.damage-taken }
  - { name: taken down, of: hunter.out-of-action }
expect:
  - { metric: taken down, variant: one for the side, at-most: 0 }
  - { metric: damage taken, ratio: [2, 3] }
