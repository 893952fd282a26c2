title: How often can a fighter Counter before it runs out of actions?
description: >-
  An Iron Legionary is attacked three times in each of two rounds, and Counters whenever it can pay.
  Each Counter forfeits an action, so what it has already done in the round sets the limit. A Hero has one more.
game: warcry

fighters:
  runner: { profile: plains-runner, side: a, at: [0, 0], wounds: 30 } # enough to last
  legionary: { profile: iron-legionary, side: b, at: [1, 0], wounds: 60 }

steps:
  - repeat: 2
    steps:
      - { id: opening, actor: legionary, action: wait }
      - repeat: 3
        steps:
          - { actor: runner, action: attack, weapon: runner-blades, target: legionary, reaction: counter }
      - { action: end-round }

variants:
  not yet activated: { steps.opening: null }
  waiting: {}
  activated Hero:
    steps.opening: { actor: legionary, action: attack, weapon: legionary-hammer, target: runner }
    fighters.legionary.runemarks: [hero]

metrics:
  - { name: Counters made, of: legionary.reactions }
  - { name: damage from Counter, of: legionary.reaction-damage }
