title: How much does Suppress blunt the reply?
description: >-
  A Scavver shoots, and a Made Man answers with two shots. A script leaves the action budget to you, so the second goes
  ahead even when Suppress has left no room for it, unless the script is limited by Fatigue. A battle always is.
game: fallout-factions

fighters:
  shooter: { profile: operators-made-man, side: a, at: [0, 0] }
  scavver: { profile: operators-scavver, side: b, at: [12, 0] }

steps:
  - { actor: scavver, action: open-fire, weapon: handmade-rifle, target: shooter }
  - { repeat: 2, steps: [{ actor: shooter, action: open-fire, weapon: combat-rifle, target: scavver }] }

variants:
  unlimited: {}
  limited: { rules.fatigue.limits-script: true }

metrics: [scavver.out-of-action, shooter.attacks]
expect:
  - { metric: scavver.out-of-action, change: [-25%, -5%] }
