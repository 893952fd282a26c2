title: What is each reaction worth?
description: In each variant only side a has the rule.
include: [panel.yaml]

variants:
  mirror: {}
  one more fighter: { fighters.a-trooper.count: 3 }
  Counter: { battle.ban.b: [counter] }
  Take Cover: { battle.ban.b: [take-cover] }
  Strike Them Down: { battle.ban.b: [strike-them-down] }
  Heroic Reaction: { fighters.b-leader.rules.heroic-reaction.uses: 0 }
  all reactions: { battle.ban.b: [counter, take-cover, strike-them-down] }
