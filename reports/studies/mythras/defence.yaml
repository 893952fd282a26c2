title: Parry, Evade or no defence?
description: Both goblins have the swept Combat Style. The foe always parries.
include: [duel.yaml]
trials: 2000

variants:
  always parry: {}
  never defend: { battle.tactics.a: never-react }
  always evade: { battle.tactics.a: evasive }
  always evade, without falling: { battle.tactics.a: evasive, rules.evade.prone: false }
  parry, but evade when prone: { battle.tactics.a: [{ reaction: evade, when: prone }, default] }

sweep:
  profiles.goblin.combat-style: [40, 60, 80, 100]
