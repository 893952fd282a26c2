title: What are reactions worth when they cost no action?
description: In each variant only side a has the rule.
include: [panel.yaml]

variants:
  mirror: {}
  Counter, free: { rules.reactions.action-cost: 0, battle.ban.b: [counter] }
  Take Cover, free: { rules.reactions.action-cost: 0, battle.ban.b: [take-cover] }
  Strike Them Down, free: { rules.reactions.action-cost: 0, battle.ban.b: [strike-them-down] }
