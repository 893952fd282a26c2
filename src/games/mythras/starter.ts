export const starter = `# A Mythras scenario. \`steelyard rules mythras\` lists every key, knob and measure.
title: Parry, evade or take the blow?
game: mythras

weapons: # as on the sheet; the game's ready weapons need no entry
  war axe: { damage: 1d6+2, size: large, reach: medium, traits: [Bleed, Sunder] }

fighters: # \`at\` is a place on the table, in metres; a skill left out is at its base value
  raider: { side: a, at: [0, 0], str: 15, siz: 16, combat-style: 65, weapons: [war axe] }
  guard: { profile: goblin, side: b, at: [1, 0], armour: { head: 4, chest: 2 } }

steps: # what happens, in order
  - { id: blow, actor: raider, action: attack, target: guard }

variants: # alternatives, each compared with the first; a key is a dotted path into this file
  no reaction: {}
  parry: { steps.blow.reaction: parry }
  evade: { steps.blow.reaction: evade }

sweep: # every variant is run at each of these values
  fighters.raider.combat-style: [45, 65, 85, 105]

metrics: # <fighter>.<measure>, or an expression such as guard.wound >= 2
  - guard.out-of-action
  - guard.damage-taken
`;
