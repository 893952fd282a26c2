export const starter = `# A Warcry scenario. \`steelyard rules warcry\` lists every key, knob and measure.
title: What does Counter do to an attacker?
game: warcry

weapons: # as on the card; the game's ready weapons need no entry
  axe: { range: 1, attacks: 3, strength: 4, damage: 2/5 }

fighters: # \`at\` is a place on the table, in inches
  raider: { side: a, at: [0, 0], move: 4, toughness: 4, wounds: 12, weapons: [axe] }
  guard: { profile: iron-legionary, side: b, at: [1, 0] }

steps: # what happens, in order
  - { id: blow, actor: raider, action: attack, weapon: axe, target: guard }

variants: # alternatives, each compared with the first; a key is a dotted path into this file
  no reaction: {}
  counter: { steps.blow.reaction: counter }
  counter per die: { steps.blow.reaction: counter, rules.counter.mode: per-die }

sweep: # every variant is run at each of these values
  weapons.axe.attacks: [2, 3, 4, 5]

metrics: # <fighter>.<measure>, or an expression such as guard.damage-taken >= 6
  - raider.damage-taken
  - guard.damage-taken
  - guard.out-of-action
`;
