export const starter = `# A Necromunda scenario. \`steelyard rules necromunda\` lists every key, knob and measure.
title: What does Spray and Pray do for a carbine?
game: necromunda

weapons: # as on the card; ready weapons such as autogun and lasgun need no entry
  carbine: { range: [10, 18], accuracy: [1, 0], strength: 3, ap: 0, damage: 1, ammo: 4+, traits: [Rapid Fire (1)] }

fighters: # \`at\` is a place on the table, in inches
  ganger: { profile: orlock-gunner, side: a, at: [0, 0], weapons: [carbine] }
  juve: { side: b, at: [12, 0], t: 3, w: 1, save: 6+, cover: partial }

steps: # what happens, in order
  - { id: fire, actor: ganger, action: shoot, weapon: carbine, target: juve }

variants: # alternatives, each compared with the first; a key is a dotted path into this file
  one shot: {}
  spray: { steps.fire.action: spray-and-pray }
  short burst: { steps.fire.action: spray-and-pray, rules.spray-and-pray.shots: D3 }

sweep: # every variant is run at each of these values
  fighters.ganger.bs: [5, 4, 3]

metrics: # <fighter>.<measure>, or an expression such as ganger.hits >= 3
  - juve.out-of-action
  - ganger.hits
  - ganger.out-of-ammo
`;
