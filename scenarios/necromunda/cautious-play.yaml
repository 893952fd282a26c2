title: Does it pay to keep your head down?
description: >-
  Three gunners in cover, with boltguns that often run dry, face a gunner and two Goliaths. The cautious fire blind
  when Pinned, duck to reload, retreat from a losing combat and crawl away when down. Doing
  nothing in the first round is there for comparison.
game: necromunda

fighters:
  ours:
    { profile: orlock-gunner, side: a, at: [0, 0], base: 1, count: 3, spacing: 2, cover: partial, weapons: [boltgun] }
  gunner: { profile: orlock-gunner, side: b, at: [14, 6], base: 1, weapons: [autogun] }
  bruiser: { profile: goliath-bruiser, side: b, at: [9, 0], base: 1, count: 2, spacing: 4, save: 6+, weapons: [axe] }

battle:
  tactics: { a: hold }

variants:
  holding: {}
  caution: { battle.tactics.a: cautious }
  waiting a round: { battle.tactics.a: [{ action: wait, when: round == 1 }, hold] }

metrics: [a.wins, b.wins]
