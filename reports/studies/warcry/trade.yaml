title: Does Counter deal more than the attack that it forfeits?
description: One action, spent either way. Both fighters have wounds to spare, so nobody falls and no damage is lost.
game: warcry

weapons:
  blow: { profile: runner-blades }
  reply: { profile: runner-blades }
fighters:
  attacker: { profile: plains-runner, side: a, at: [0, 0], wounds: 99, weapons: [blow] }
  defender: { profile: plains-runner, side: b, at: [1, 0], wounds: 99, weapons: [reply] }

steps:
  - { id: blow, actor: attacker, action: attack, weapon: blow, target: defender }
  - { id: reply, actor: defender, action: attack, weapon: reply, target: attacker }

variants:
  attack back: {}
  Counter: { steps.blow.reaction: counter, steps.reply: null }

sweep:
  attacker:
    Plains-runner: { fighters.attacker.profile: plains-runner, weapons.blow.profile: runner-blades }
    Iron Legionary: { fighters.attacker.profile: iron-legionary, weapons.blow.profile: legionary-hammer }
    Preytaker: { fighters.attacker.profile: preytaker, weapons.blow.profile: sawtooth-blade }
    Dominar: { fighters.attacker.profile: dominar, weapons.blow.profile: dominar-warhammer }
    Chaos Knight: { fighters.attacker.profile: chaos-knight, weapons.blow.profile: ensorcelled-weapon }
    Ogor Breacher: { fighters.attacker.profile: ogor-breacher, weapons.blow.profile: breacher-fists }
  defender:
    Plains-runner: { fighters.defender.profile: plains-runner, weapons.reply.profile: runner-blades }
    Iron Legionary: { fighters.defender.profile: iron-legionary, weapons.reply.profile: legionary-hammer }
    Preytaker: { fighters.defender.profile: preytaker, weapons.reply.profile: sawtooth-blade }
    Dominar: { fighters.defender.profile: dominar, weapons.reply.profile: dominar-warhammer }
    Chaos Knight: { fighters.defender.profile: chaos-knight, weapons.reply.profile: ensorcelled-weapon }
    Ogor Breacher: { fighters.defender.profile: ogor-breacher, weapons.reply.profile: breacher-fists }

metrics:
  - { name: damage to the attacker, of: attacker.damage-taken }
