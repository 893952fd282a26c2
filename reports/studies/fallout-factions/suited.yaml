title: What does a trait gain in a fight that suits it?
description: Side a alone has the trait, and uses it only at good moments.
game: fallout-factions
include: [../../study-lists.yaml]
trials: 20000

weapons:
  plain: { type: rifle, range: 18, test: 4P }
  tested: { profile: plain }
profiles:
  soldier: { profile: operators-made-man, base: 1 }
fighters:
  ours: { profile: soldier, side: a, at: [0, 0], weapons: [tested] }
  theirs: { profile: soldier, side: b, at: [9, 0], weapons: [plain] }

variants:
  without it: { fighters.ours.weapons: [plain] }
  with it: {}

sweep:
  rule:
    Aim (+1): &aim
      weapons.tested.traits: [Aim (+1)]
      battle.rounds: 3
      battle.search: exact
      battle.tactics:
        a: [{ action: open-fire, aim: true, when: best }, &unaimed { action: open-fire, aim: false }]
        b: [*unaimed]
    Aim (+3): { <<: *aim, weapons.tested.traits: [Aim (+3)] }
    Wind Up: &wind-up
      weapons.plain: { type: melee, test: 4S }
      weapons.tested.traits: [Wind Up]
      profiles.soldier: { profile: operators-made-man, base: 1, count: 3, spacing: 3.5 }
      battle.rounds: 12
      battle.tactics: { a: simple, b: hold } # so that side a is always the one to charge
    Wind Up for three dice: { <<: *wind-up, rules.wind-up.charge-dice: 3 }

metrics: [a.score]
