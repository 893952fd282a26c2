title: What is Aim worth in a duel, when it is used only at the best moments?
include: [mirror.yaml]

profiles:
  soldier: { count: 1 }
fighters:
  ours: { weapons: [hunting-rifle] }
  theirs: { weapons: [hunting-rifle] }

battle:
  rounds: 3
  search: exact
  tactics: { a: &unaimed [{ action: open-fire, aim: false }], b: *unaimed }

variants:
  never Aim: {}
  Aim (+1):
    &best { battle.tactics.a: [{ action: open-fire, aim: true, when: best }, { action: open-fire, aim: false }] }
  Aim (+3): { <<: *best, rules.aim.x-modifier: 2 }

sweep:
  crew:
    Scavvers: { profiles.soldier.profile: operators-scavver }
    Made Men: {}
