import { weigh } from '../../../scripts/studies/panel.js';

const SUITED = [
  ['Change Range', 'Outreached by a spear', 'change range'],
  ['Regain Footing', 'Prone, with the foe 10 metres off', 'stand'],
  ['Regain Footing', 'Prone and engaged', 'kick up'],
  ['Outmanoeuvre', 'Evade 90, against two foes with 35', 'outmanoeuvre'],
  ['Delay and Interrupt', 'Great axes; the quicker fighter meets a charge', 'delay'],
  ['Evade', 'Evade 80, in a rifle duel in the open', 'evade rifle'],
  ['Mount', 'A horse, with the foe 30 metres off', 'mount'],
  ['Struggle', 'Brawn 70, against a foe who pins weapons', 'struggle'],
  ['Ready Item', 'Sword sheathed', 'ready'],
  ['Cast Magic', 'A bolt, while the foe walks 30 metres', 'cast'],
  ['Hold Magic', 'A slow spell, with the foe out of range', 'hold'],
  ['Steady Weapon', 'Armoured riflemen firing bursts', 'steady'],
  ['Switch Fire Mode', 'Armoured riflemen, from full-automatic to single shots', 'to single shots'],
  ['Take Cover', 'Surprised behind a stout wall', 'cover'],
  ['Reroll Initiative', 'Two surprised riflemen', 'initiative'],
  ['Assess Situation', 'Surprised, with the foe 10 metres off', 'assess'],
  ['Change Facing', 'Two foes behind a skilled fighter', 'facing'],
  ['Speak', 'Warning a surprised friend', 'speak'],
  ['Signal', 'The same, but the friend may not see', 'signal'],
  ['Brace', 'Against a leaping attack', 'brace leap'],
  ['Brace', 'Against a huge club', 'brace club'],
  ['Dither', 'Surprised', 'dither'],
];

export default async function study(tools, folder) {
  const { md, claim, steelyard, commands } = tools;
  const { yardstick, names, rule, learned, withVerdict, table, headlines, chart } = weigh(tools, folder);
  const checked = headlines(['Ward Location', 'Evade']);
  const [banned, allowed] = ['', ' --set battle.ban=null'].map((more) =>
    steelyard(`run ${folder}/actions.yaml${more}`),
  );
  const [before, after] = [banned, allowed].map((run) => (variant) => run.mean('score', variant));
  const gains = (variant) => after(variant).isAbove(before(variant).interval[1]);
  const gain = (name) => rule(name).gain;

  claim(`${withVerdict('strong', names)}` === 'Attack', 'only Attack is strong');
  claim(withVerdict('worth having', names)[0] === 'Ward Location', 'Ward Location comes next');
  claim(learned('Ward Location').survives, 'Ward Location survives learn');
  claim(gain('Evade').isBelow(yardstick.mean / 5), 'Evade gains little');
  claim(learned('Evade').gain.isBelow(yardstick.mean / 5), 'and little after learn');
  claim(!gains('kick up') && gains('kick up, fixed'), 'an opposed roll mends Regain Footing');
  claim(!gains('brace club') && gains('brace leap, fixed'), 'Brace needs its fix');
  claim(!gains('dither') && !gains('dither, fixed'), 'Dither is never worth it');

  return md`
# Mythras: which combat actions are worth taking?

This is a house list of 26 combat actions, played on the core rules of _Mythras Imperative_. Magic, mounts and calls to a
friend do not come up on the panel, so they are weighed only at their best. [The method](../../README.md#the-method) is the
same for every study.

## The answer

- **Only Attack is strong**, as it must be. A fourth fighter gains ${yardstick} points.
- **Ward Location is the one to watch.** It gains ${gain('Ward Location')}, where Parry gains ${gain('Parry')}. Tell new players to
  declare it.
- **Evade barely earns its price in an ordinary fight.** It gains ${gain('Evade')}, and ${learned('Evade').gain} once both sides have learned.
- **${withVerdict('changed nothing', names).length} actions changed no battle.** Most have a fight that suits them, below, and need no change.
- **The fixes.** Let an engaged fighter Regain Footing by an opposed roll: it then scores ${after('kick up, fixed')}, against
  ${after('kick up')} as written and ${before('kick up')} for staying down. Let Brace cost no Action Point: against a club it then scores
  ${after('brace club, fixed')}, and not ${after('brace club')}. Dither does not pay even at one point, and can go.

${checked}

## Every rule

${await chart('What each combat action gains', names)}

${table(names)}

## At their best

Each row is a small fight made for one action, in which a list says when to use it and the foe does not adapt.

${tools.table(
  ['Action', 'The fight', 'Score without it', 'With it'],
  SUITED.map(([name, fight, variant]) => [name, fight, before(variant), after(variant)]),
)}

## Commands

${commands()}`;
}
