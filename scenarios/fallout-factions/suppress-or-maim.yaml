title: How many Actions does Suppress (2) deny, and is that worth more than Maim?
description: >-
  Equal crews of four fight for three Rounds, and only side a's rifles have a Critical Effect. Each Fatigue that Suppress
  really adds is an Action denied. Suppress needs a Target that survives the shot and still has Fatigue to lose.
game: fallout-factions
trials: 10000

weapons:
  plain-rifle: { type: rifle, range: 18, test: 4P }
  tested-rifle: { profile: plain-rifle }
profiles:
  soldier: { base: 1, count: 4, spacing: 4, health: 2 }
fighters:
  ours: { profile: soldier, side: a, at: [0, 0], weapons: [tested-rifle] }
  theirs: { profile: soldier, side: b, at: [14, 0], weapons: [plain-rifle] }

battle: {}

variants:
  none: {}
  Suppress (2): { weapons.tested-rifle.critical-effect: Suppress (2) }
  Maim: { weapons.tested-rifle.critical-effect: Maim }

sweep:
  profiles.soldier.endurance: [4, 6]

metrics:
  - a.wins
  - { name: enemy Actions denied, of: b.suppressed }
  - { name: enemy Actions made, of: b.actions }
