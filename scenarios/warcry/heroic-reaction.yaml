title: What is the Heroic Reaction worth, and when should it be spent?
description: >-
  Two Dominars duel, and only ours reacts. Its free reaction is set against two more Wounds, which is about 15 points
  at a Dominar's 170 for 22. It Counters only when that is free, except in the last two variants.
game: warcry
trials: 20000

fighters:
  ours: { profile: dominar, side: a, at: [0, 0] }
  theirs: { profile: dominar, side: b, at: [1, 0] }

battle:
  first: random
  tactics:
    a: [{ id: react, reaction: counter, when: free }, attack]
    b: [attack]

variants:
  no Heroic Reaction: { battle.ban.a: [counter] }
  two more Wounds instead: { battle.ban.a: [counter], fighters.ours.wounds: 24 }
  Heroic Reaction: {}
  always Counter, free one first: { battle.tactics.a.react.when: null }
  always Counter, free one last: { battle.tactics.a.react.when: null, rules.heroic-reaction.spend: last-resort }

metrics:
  - { name: our Hero wins, of: a.wins }
  - { name: our Hero loses, of: b.wins }
expect:
  - { metric: our Hero wins, variant: no Heroic Reaction, between: [47%, 53%] }
  - { metric: our Hero wins, variant: Heroic Reaction, against: two more Wounds instead, change: [-5%, 5%] }
