title: How long can a kidnapper hold on?
description: >-
  A Goliath has one try, at even odds, to lift a Seriously Injured ganger, and his side wins so many rounds later. In
  each End phase the victim may recover and break free. A victim who goes Out of Action can no longer do that.
game: necromunda

fighters:
  bruiser: { profile: goliath-bruiser, side: a, at: [0, 0] }
  victim: { profile: orlock-gunner, side: b, at: [0, 0], status: seriously-injured }

steps:
  - { actor: bruiser, action: kidnap, target: victim }
  - { id: rounds, repeat: 1, steps: [{ action: end-round }] }
  - { action: end-battle, winner: a }

variants:
  choosing Out of Action: {}
  choosing Serious Injury: { rules.kidnap.prefers: serious-injury }

sweep:
  delay:
    one round: {}
    two rounds: { steps.rounds.repeat: 2 }
    four rounds: { steps.rounds.repeat: 4 }

metrics: [victim.captured, victim.lasting-injuries]
