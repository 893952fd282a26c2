title: How much damage does Take Cover save, and is that worth an action?
description: >-
  A Judicator shoots once at a Chaos Knight in cover.
  Compare the damage saved with the forfeited attack, which would deal the Judicator 4 on average (four dice, 5+, 2/4).
game: warcry

fighters:
  archer: { profile: judicator, side: a, at: [0, 0] }
  knight: { profile: chaos-knight, side: b, at: [12, 0], cover: true }

steps:
  - { id: shot, actor: archer, action: attack, weapon: skybolt-bow, target: knight }

variants:
  no reaction: {}
  Take Cover: { steps.shot.reaction: take-cover }

sweep:
  weapons.skybolt-bow.damage: [2/4, 2/6]

metrics:
  - { name: damage to the Knight, of: knight.damage-taken }
expect:
  - { metric: damage to the Knight, ratio: [0.7, 0.9] }
