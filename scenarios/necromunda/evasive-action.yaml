title: Is Evasive Action worth an Aim?
description: >-
  Two lasguns against two. Dodging cancels one wound in six, or two with the skill, and the Aim that it replaces adds
  one hit in six.
game: necromunda

fighters:
  ours: { profile: orlock-gunner, side: a, at: [0, 0], base: 1, count: 2, spacing: 4, weapons: [lasgun] }
  theirs: { profile: orlock-gunner, side: b, at: [14, 0], base: 1, count: 2, spacing: 4, weapons: [lasgun] }

battle:
  tactics:
    a: [use-evasive-action, default]

variants:
  aiming: { battle.tactics.a: default }
  evading: {}

sweep:
  skill:
    none: {}
    Dodge: { fighters.ours.skills: [Dodge] }

metrics: [a.wins, b.wins, a.damage-taken]
expect:
  - { metric: a.wins, change: [-6%, 6%] } # a fair trade for an Aim
