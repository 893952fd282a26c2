title: What is Wind Up worth to a crew that gets the charge?
include: [mirror.yaml]

weapons:
  club: { type: melee, test: 4S }
  tested: { profile: club }
fighters:
  theirs: { weapons: [club] }

battle: { tactics: { b: hold } } # so that side a is always the one to charge

variants:
  plain: {}
  one more die: { weapons.tested.test: 5S }
  Wind Up: { weapons.tested.traits: [Wind Up] }
  Wind Up for three dice: { weapons.tested.traits: [Wind Up], rules.wind-up.charge-dice: 3 }

sweep:
  crew:
    Scavvers: { profiles.soldier.profile: operators-scavver }
    Made Men: {}
    Brutes: { profiles.soldier.profile: super-mutant-brute }
