title: How many printed dice should Fast cost?
include: [mirror.yaml]
trials: 1000

variants:
  plain: {}
  two more dice: { weapons.tested.test: 6P }
  Fast: { weapons.tested.traits: [Fast] }
  Fast, one die fewer: { weapons.tested.traits: [Fast], weapons.tested.test: 3P }
  Fast, two dice fewer: { weapons.tested.traits: [Fast], weapons.tested.test: 2P }

sweep:
  fight:
    Made Men: {}
    Scavvers: { profiles.soldier.profile: operators-scavver }
    in cover: { profiles.soldier.cover: true }
    six a side: { profiles.soldier.count: 6, fighters.theirs.at.0: 13 }
    Brutes: { profiles.soldier.profile: super-mutant-brute }
    bunched Brutes: { profiles.soldier.profile: super-mutant-brute, profiles.soldier.spacing: 1 }
    no repeats in a Round: { rules.turn.repeat-limit: round }
