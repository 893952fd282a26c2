title: What is each rule on the card worth?
description: In each variant only side a has the rule.
include: [panel.yaml]

variants:
  mirror: {}
  three more warriors: { fighters.extra: { profile: plains-warriors, side: a, base: 1, models: 3 } }
  Thrown: { weapons.their-axes.traits: [] }
  Decapitate: { weapons.their-axes.critical: [] }
  Pistol: { fighters.theirs.weapons: [their-axes] }
  Revolver Fan: { weapons.their-pistol.traits: [Close Work] }
  Close Work: { weapons.their-pistol.traits: [Revolver Fan] }
  Skirmishers: { fighters.theirs.special-rules: [Trailfinder, Experienced Unit, Untamed, Massed Strike, Massed Fire] }
  Trailfinder: { fighters.theirs.special-rules: [Skirmishers, Experienced Unit, Untamed, Massed Strike, Massed Fire] }
  Experienced Unit: { fighters.theirs.special-rules: [Skirmishers, Trailfinder, Untamed, Massed Strike, Massed Fire] }
  Untamed: { fighters.theirs.special-rules: [Skirmishers, Trailfinder, Experienced Unit, Massed Strike, Massed Fire] }
  Massed Strike: { fighters.theirs.special-rules: [Skirmishers, Trailfinder, Experienced Unit, Untamed, Massed Fire] }
  Massed Fire: { fighters.theirs.special-rules: [Skirmishers, Trailfinder, Experienced Unit, Untamed, Massed Strike] }
  Gatling Gun: { fighters.ours.special-issue: [{ weapon: gatling-gun, replaces: pistol }] }
  Chace Rifle: { fighters.ours.special-issue: [{ weapon: chace-rifle, replaces: pistol }] }
