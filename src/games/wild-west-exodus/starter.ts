export const starter = `# A Wild West Exodus scenario. \`steelyard rules wild-west-exodus\` lists every key, knob and measure.
title: One spare action point, on Focus or on Revolver Fan?
game: wild-west-exodus

weapons: # as on the card; the game's ready weapons need no entry
  six-shooter: { type: ranged, rng: 10, prc: -1, rof: 1, traits: [Revolver Fan, Close Work] }

fighters: # each is a unit; \`at\` is a place on the table, in inches
  warriors: { profile: plains-warriors, side: a, at: [0, 0], models: 5, weapons: [tomahawks, six-shooter] }
  soldiers: { profile: union-skirmishers, side: b, at: [9, 0], models: 5, cover: light }

steps: # what happens, in order
  - { id: volley, actor: warriors, action: shoot, weapon: six-shooter, target: soldiers }

variants: # alternatives, each compared with the first; a key is a dotted path into this file
  plain: {}
  Focus: { steps.volley.focus: true }
  Revolver Fan: { steps.volley.fan: true }

sweep: # every variant is run at each of these values
  fighters.warriors.aim: [3, 4, 5, 6, 7]

metrics: # <unit>.<measure>, or an expression such as soldiers.models-left <= 2
  - soldiers.damage-taken
  - warriors.hits
`;
