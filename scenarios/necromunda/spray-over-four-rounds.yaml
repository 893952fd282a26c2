title: Is opening with Spray and Pray worth the gun?
description: >-
  An Orlock Gunner opens with an aimed shot or with Spray and Pray. For three more rounds he reloads if he must, and
  shoots without aiming. His target stands up when Pinned, rolls to recover when down, and does not shoot back.
game: necromunda

fighters:
  ganger: { profile: orlock-gunner, side: a, at: [0, 0], weapons: [autogun] }
  bruiser: { profile: goliath-bruiser, side: b, at: [8, 0], save: 6+ }

steps:
  - id: opening
    repeat: 1
    steps:
      - { actor: ganger, action: aim }
      - { actor: ganger, action: shoot, weapon: autogun, target: bruiser }
  - { actor: bruiser, action: stand-up }
  - { action: end-round }
  - repeat: 3
    until: bruiser.out-of-action
    steps:
      - { actor: ganger, action: reload, weapon: autogun }
      - { actor: ganger, action: shoot, weapon: autogun, target: bruiser }
      - { actor: bruiser, action: stand-up }
      - { action: end-round }

variants:
  an aimed shot: {}
  a burst:
    steps.opening.steps:
      - { actor: ganger, action: spray-and-pray, weapon: autogun, target: bruiser }

sweep:
  rules.spray-and-pray.overheat: [3, 5, 7] # 3+ as written; 7 is never

metrics:
  - bruiser.out-of-action
  - ganger.hits
  - ganger.overheated
