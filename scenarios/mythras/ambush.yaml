title: How should a lookout warn a friend?
description: A running lookout may notice the ambush. The warning lets a surprised guard parry.
game: mythras

fighters:
  lookout: { side: a, at: [10, 0], perception: 60, gait: run }
  guard: { profile: goblin, side: a, at: [0, 0], perception: 50, surprised: true }
  raider: { profile: goblin, side: b, at: [1, 0] }

steps:
  - &look { actor: lookout, action: assess-situation }
  - { id: warning, actor: lookout, action: speak }
  - { actor: raider, action: attack, target: guard, reaction: parry }

variants:
  shout on the run: {}
  stop and shout: { fighters.lookout.gait: still }
  stop and signal: { fighters.lookout.gait: still, steps.warning.action: signal }

metrics: [guard.alerted, guard.damage-taken, lookout.action-points]
expect:
  - { metric: guard.alerted, variant: stop and signal, between: [28%, 32%] } # 60% to notice, and 50% to see the sign
