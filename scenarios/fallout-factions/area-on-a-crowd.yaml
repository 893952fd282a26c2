title: What does an Area weapon do to a crowd?
description: >-
  A Knight spends one Action on the middle of five Scavvers who stand in a line, in the open, with a gap between bases.
  The rifle gets a Bonus Die for a Wide Open Target. The missile gets none, but its one test strikes every base within 3".
game: fallout-factions

profiles:
  scavver: { profile: operators-scavver, base: 1 }

fighters:
  knight:
    { profile: brotherhood-knight, side: brotherhood, at: [0, 0], base: 1, weapons: [handmade-rifle, missile-launcher] }
  middle: { profile: scavver, side: crowd, at: [15, 0] }
  left: { profile: scavver, side: crowd, at: [15, 1.5] }
  right: { profile: scavver, side: crowd, at: [15, -1.5] }
  far-left: { profile: scavver, side: crowd, at: [15, 3] }
  far-right: { profile: scavver, side: crowd, at: [15, -3] }

steps:
  - { id: shot, actor: knight, action: open-fire, weapon: handmade-rifle, target: middle }

variants:
  rifle: {}
  missile: { steps.shot.weapon: missile-launcher }

sweep:
  gap: # between bases. The Area catches five, then three, then one
    0.5 in: {}
    2 in: { fighters.left.at.1: 3, fighters.right.at.1: -3, fighters.far-left.at.1: 6, fighters.far-right.at.1: -6 }
    3 in: { fighters.left.at.1: 4, fighters.right.at.1: -4, fighters.far-left.at.1: 8, fighters.far-right.at.1: -8 }

metrics:
  - { name: Models removed, of: crowd.out-of-action }
  - { name: Harm on survivors, of: crowd.harm }
expect:
  - { metric: Models removed, where: { gap: 3 in }, ratio: [1, 2] } # spreading out is an answer to it
  - { metric: Models removed, variant: missile, at-most: 3 }
