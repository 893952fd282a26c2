title: Which disputed readings change the result?
description: >-
  A Boss of Luck 3 takes an Aimed shot with a 2P rifle and then a long shot with a shotgun, and a friend throws a Molotov
  at the same Target, who is already Harmed and is Engaged with another friend, the brawler. Each variant changes one reading.
  The Molotov is not thrown if the Target has already fallen, so whatever helps the Boss also spares the brawler.
game: fallout-factions

fighters:
  boss:
    { profile: operators-boss, side: a, at: [0, 0], weapons: ["Marksman's Handmade Rifle", double-barreled-shotgun] }
  thrower: { profile: raider-psycho, side: a, at: [8, 0], weapons: [molotov-cocktails] }
  brawler: { profile: raider-psycho, side: a, at: [14, 1], base: 1 }
  target: { profile: raider-veteran, side: b, at: [14, 0], base: 1, health: 3, harm: 2 }

steps:
  - { actor: boss, action: open-fire, weapon: "Marksman's Handmade Rifle", target: target, aim: true }
  - { action: end-round }
  - { actor: boss, action: open-fire, weapon: double-barreled-shotgun, target: target }
  - { actor: thrower, action: open-fire, weapon: molotov-cocktails, target: target }

variants:
  as modelled: {}
  overkill needs more than double: { rules.damage.overkill-needs-more: true }
  Excess Harm always injures: { rules.damage.excess-harm-on-injury: true }
  Luck replaces Bonus Dice: { rules.test.luck-replaces-bonus-dice: true }
  Area bars Fortune Smiles: { rules.test.fortune-counts-as-bonus: true }
  long shots keep Bonus Dice: { rules.open-fire.long-range-bonus-dice: true }
  no friendly fire: { rules.area.friendly-fire: false }

metrics: [target.out-of-action, brawler.out-of-action]
expect:
  - { metric: target.out-of-action, change: [-5%, 5%] }
  - { metric: brawler.out-of-action, variant: no friendly fire, at-most: 0 }
