title: Does Counter deal more than the attack that it forfeits?
description: >-
  The defender is attacked once, and has one action to spend: on Counter, or on an attack of its own afterwards.
  Counter owes nothing to the defender's weapon, so it suits cheap fighters facing tough ones.
game: warcry

weapons:
  blade: { profile: runner-blades }
fighters:
  attacker: { profile: preytaker, side: a, at: [0, 0] }
  defender: { profile: plains-runner, side: b, at: [1, 0], weapons: [blade] }

steps:
  - { id: blow, actor: attacker, action: attack, weapon: sawtooth-blade, target: defender }
  - { id: reply, actor: defender, action: attack, weapon: blade, target: attacker }

variants:
  attack back: {}
  Counter: { steps.blow.reaction: counter, steps.reply: null }

sweep:
  attacker:
    Preytaker: {}
    Ogor Breacher: { fighters.attacker.profile: ogor-breacher, steps.blow.weapon: breacher-fists }
  defender:
    Plains-runner: {}
    Dominar: { fighters.defender.profile: dominar, weapons.blade.profile: dominar-warhammer }

metrics:
  - { name: damage to the attacker, of: attacker.damage-taken }
expect:
  - { metric: damage to the attacker, where: { defender: Plains-runner }, ratio: [1.5, 5] }
  - { metric: damage to the attacker, where: { defender: Dominar }, ratio: [0, 0.5] }
