title: How many dice must Aim give to be worth a second shot?
include: [mirror.yaml]
trials: 1000

weapons:
  rifle: { profile: hunting-rifle }
fighters:
  ours: { weapons: [rifle] }
  theirs: { weapons: [hunting-rifle] }

battle: { tactics: { a: unaimed, b: unaimed } }

variants:
  never Aim: {}
  always Aim: { battle.tactics.a: aimed }

sweep:
  Aim:
    Aim (+1): { weapons.rifle.traits: [Aim (+1)] }
    Aim (+2): { weapons.rifle.traits: [Aim (+2)] }
    Aim (+3): { weapons.rifle.traits: [Aim (+3)] }
    Aim (+4): { weapons.rifle.traits: [Aim (+4)] }
    Aim (+5): { weapons.rifle.traits: [Aim (+5)] }
