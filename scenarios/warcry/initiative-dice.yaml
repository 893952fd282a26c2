title: How often do the initiative dice pay for an ability?
description: >-
  One side's roll, before wild dice. A larger set can pay for a smaller ability.
game: warcry

fighters:
  leader: { profile: dominar, side: a }

steps:
  - { actor: leader, action: initiative-dice }

variants:
  six dice: {}
  seven dice: { rules.initiative.dice: 7 }

metrics:
  - { name: a double or better, of: leader.doubles + leader.triples + leader.quads >= 1 }
  - { name: a triple or better, of: leader.triples + leader.quads >= 1 }
  - { name: a quad, of: leader.quads >= 1 }
  - { name: singles, of: leader.singles }
