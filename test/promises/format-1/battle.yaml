version: 1
title: A battle, with tactics, a ban and terrain
game: warcry
weapons:
  knife: { range: 1, attacks: 1, strength: 3, damage: 1/1 }
profiles:
  thug: { toughness: 3, wounds: 1, weapons: [knife] }
fighters:
  one: { profile: thug, side: a, at: [0, 0] }
  two: { profile: thug, side: b, at: [1, 0] }
terrain:
  - { from: [6, -2], to: [6, 2], cover: partial }
battle:
  rounds: 1
  first: a
  tactics:
    a: [{ action: attack, when: distance <= 1 }]
    b: plain
  ban: { b: [counter] }
metrics: [a.wins]
expect:
  # It strikes first, twice, and each blow kills on a 4+.
  - { metric: a.wins, between: [75%, 75%] }
