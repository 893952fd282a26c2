title: What is Counter worth to a fighter who uses it well?
description: >-
  A duel to the death. Each Counter costs the brute an action, so making one at every chance loses fights.
  Best play makes one only when it helps.
game: warcry

weapons:
  sword: { range: 1, attacks: 4, strength: 4, damage: 2/4 }
  axe: { range: 1, attacks: 3, strength: 4, damage: 2/5 }

fighters:
  duellist: { side: a, at: [0, 0], move: 4, toughness: 4, wounds: 20, weapons: [sword] }
  brute: { side: b, at: [1, 0], move: 4, toughness: 4, wounds: 22, weapons: [axe] }

battle:
  rounds: 50
  first: random
  tactics: { a: [attack], b: [attack] }

variants:
  never: {}
  always: { battle.tactics.b: [counter, attack] }
  when it helps: { battle.tactics.b: [{ reaction: counter, when: best }, attack] }

metrics: [b.wins, b.reactions]

expect:
  - { metric: b.wins, variant: when it helps, change: [0.01, 0.025] }
