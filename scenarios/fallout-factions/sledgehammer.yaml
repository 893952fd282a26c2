title: What are Wind Up and Unwieldy worth to a charging crew?
description: >-
  Three brawlers with sledgehammers meet three with machetes. Unwieldy (5) bars every Bonus Die below Strength 5, Wind Up's
  too. A weak brawler then uses the Makeshift Weapon whenever its Bonus Dice make that the better one, so side a still rolls some.
game: fallout-factions
trials: 10000

profiles:
  brawler: { base: 1, count: 3, spacing: 2, health: 2, strength: 5 }
fighters:
  ours: { profile: brawler, side: a, at: [0, 0], weapons: [sledgehammer] }
  theirs: { profile: brawler, side: b, at: [8, 0], weapons: [machete] }

battle: {}

variants:
  neither: { weapons.sledgehammer.traits: [] }
  Wind Up: { weapons.sledgehammer.traits: [Wind Up] }
  Unwieldy: { weapons.sledgehammer.traits: [Unwieldy (5)] }
  both, as printed: {}

sweep:
  profiles.brawler.strength: [4, 5]

metrics: [a.wins, a.bonus-dice]
