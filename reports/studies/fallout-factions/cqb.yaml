title: What does CQB cost a pistol crew that starts far out of range?
include: [mirror.yaml]

weapons:
  plain: { type: pistol, range: 8 }
fighters:
  theirs: { at: [21, 0] }

variants:
  plain: {}
  CQB: { weapons.tested.traits: [CQB] }

sweep:
  crew:
    Scavvers: { profiles.soldier.profile: operators-scavver }
    Made Men: {}
    Brutes: { profiles.soldier.profile: super-mutant-brute }
