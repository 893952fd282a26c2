title: What helps the warriors to reach a firing line?
description: Eight soldiers, all given rifles for the test, stand beyond a belt of Uneven Ground.
include: [table.yaml]
trials: 2500

fighters:
  enemy: { weapons: [chace-rifle] }
terrain:
  - { at: [7, 0], radius: 6, uneven: true }
battle:
  tactics: { b: [shoot] }

variants:
  as printed: {}
  no Trailfinder: { battle.ban.a: [trailfinder] }
  slowed by the ground: { rules.untamed.ignore-uneven: false }
