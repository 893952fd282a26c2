export const starter = `# A Fallout: Factions scenario. \`steelyard rules fallout-factions\` lists every key, knob and measure.
title: Two Fatigue, spent on Aim or on a second shot?
game: fallout-factions

weapons: # as on the card; the game's ready weapons need no entry
  carbine: { type: rifle, range: 18, test: 3P, traits: [Aim (+2), Fast], critical-effect: Pierce }

fighters: # \`at\` is a place on the table, in inches; a statistic left out is 4, and Luck is 2
  shooter: { side: a, at: [0, 0], perception: 5, weapons: [carbine] }
  raider: { profile: operators-scavver, side: b, at: [12, 0], cover: true }

steps: # what happens, in order
  - { id: shot, actor: shooter, action: open-fire, weapon: carbine, target: raider }

variants: # alternatives, each compared with the first; a key is a dotted path into this file
  one shot: {}
  aimed: { steps.shot.aim: true }
  two shots: { steps.shot.attacks: 2 }

sweep: # every variant is run at each of these values
  fighters.raider.endurance: [3, 4, 5, 6]

metrics: # <fighter>.<measure>, or an expression such as shooter.hits >= 4
  - raider.out-of-action
  - shooter.hits
`;
