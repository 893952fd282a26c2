title: What is each combat action worth?
description: In each variant only side a has the rule.
include: [panel.yaml]

variants:
  mirror: {}
  one more fighter: { fighters.a-trooper.count: 2 }
  Attack: { battle.ban.b: [attack] }
  Parry: { battle.ban.b: [parry] }
  Evade: { battle.ban.b: [evade] }
  Ward Location: { battle.ban.b: [ward-location] }
  Charge: { battle.ban.b: [charge] }
  Change Range: { battle.ban.b: [change-range] }
  Ready Item: { battle.ban.b: [ready-item] }
  Regain Footing: { battle.ban.b: [regain-footing] }
  Struggle: { battle.ban.b: [struggle] }
  Outmanoeuvre: { battle.ban.b: [outmanoeuvre] }
  Brace: { battle.ban.b: [brace] }
  Take Cover: { battle.ban.b: [take-cover] }
  Steady Weapon: { battle.ban.b: [steady-weapon] }
  Switch Fire Mode: { battle.ban.b: [switch-fire-mode] }
  Dither: { battle.ban.b: [dither] }
  Reroll Initiative: { battle.ban.b: [reroll-initiative] }
  Assess Situation: { battle.ban.b: [assess-situation] }
  Change Facing: { battle.ban.b: [change-facing] }
  Drop Weapon: { battle.ban.b: [drop-weapon] }
  Delay and Interrupt: { battle.ban.b: [delay, interrupt] }
  Luck Points: { fighters.b-leader.luck-points: 0 }
