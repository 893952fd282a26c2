title: What is each action of the pack worth?
description: In each variant only side a has the rule.
include: [panel.yaml]

variants:
  mirror: {}
  one more fighter: { fighters.a-trooper.count: 3 }
  Aim: { battle.ban.b: [aim] }
  Spray and Pray: { battle.ban.b: [spray-and-pray] }
  Press Check: { battle.ban.b: [press-check] }
  Prime Grenade: { battle.ban.b: [prime-grenade] }
  Set Fire: { battle.ban.b: [set-fire] }
  Overcharge Las Weapon: { battle.ban.b: [overcharge-las-weapon] }
  Throw Weapon: { battle.ban.b: [throw-weapon] }
  Taunt: { battle.ban.b: [taunt] }
  Rally Cry: { battle.ban.b: [rally-cry] }
  Concentrate: { battle.ban.b: [concentrate] }
  Evasive Action: { battle.ban.b: [evasive-action] }
  Drag: { battle.ban.b: [drag] }
  Rescue: { battle.ban.b: [rescue] }
  Kidnap: { battle.ban.b: [kidnap] }
  Tackle Charge: { battle.ban.b: [tackle-charge] }
  Brace Charge: { battle.ban.b: [brace-charge] }
  Fix Bayonets!: { battle.ban.b: [fix-bayonets] }
  Scrounge Shiv: { battle.ban.b: [scrounge-shiv] }
