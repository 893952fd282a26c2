title: For two Fatigue, is Aim, a Fast second shot or a supporter best?
description: One rifle of 3P has both traits. Each way of using it costs the crew two Fatigue.
game: fallout-factions

weapons:
  carbine: { type: rifle, range: 18, test: 3P, traits: [Aim (+1), Fast] }
fighters:
  shooter: { side: a, at: [0, 0], perception: 5, weapons: [carbine] }
  friend: { side: a, at: [0, 3], weapons: [carbine] }
  raider: { side: b, at: [12, 0] }

steps:
  - { id: shot, actor: shooter, action: open-fire, weapon: carbine, target: raider }

variants:
  two Fast shots: { steps.shot.attacks: 2 }
  Aim (+1): { steps.shot.aim: true }
  Aim (+3): { steps.shot.aim: true, rules.aim.x-modifier: 2 }
  a supporter: { steps.shot.supporters: [friend] }

sweep:
  fighters.raider.endurance: [3, 4, 5, 6, 7]

metrics: [raider.out-of-action, raider.harm]
