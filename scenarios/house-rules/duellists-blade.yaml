title: How much does the order of a re-roll and a modifier matter?
description: >-
  A new weapon trait gives +1 to hit and re-rolls misses. Judged before the modifier, a die that the +1 would save is
  thrown away with the rest, which costs hits and buys a few criticals.
game: warcry

house-rules:
  duellist:
    name: Duellist
    kind: trait
    do:
      - { modify: hit-roll, by: 1 }
      - { reroll: hit-roll }

weapons:
  blade: { profile: sawtooth-blade, traits: [Duellist] }
fighters:
  raider: { profile: preytaker, side: a, at: [0, 0], weapons: [blade] }
  guard: { profile: ogor-breacher, side: b, at: [1, 0] }

steps:
  - { actor: raider, action: attack, weapon: blade, target: guard }

variants:
  modifier first: {}
  re-roll first: { rules.rerolls.judged: before-modifiers }

metrics: [raider.hits, raider.crits, guard.damage-taken]
expect:
  - { metric: guard.damage-taken, ratio: [0.9, 1] }
