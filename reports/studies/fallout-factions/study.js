import { weigh } from '../../../scripts/studies/panel.js';

const STRONG = ['Ignite (3)', 'Ignite (2)', 'Pierce'];
const DRAWBACKS = ['CQB', 'Unwieldy (7)'];

export default async function study(tools, folder) {
  const { md, claim, steelyard, commands } = tools;
  const { yardstick, names, rule, learned, withVerdict, table, headlines, chart } = weigh(tools, folder);
  const checked = headlines([...STRONG, 'Aim (+2)', 'Slow']);
  const gain = (name) => rule(name).gain;
  const suited = steelyard(`run ${folder}/suited.yaml`);
  const best = (name) => suited.change('a.score', 'with it', { rule: name });
  const area = rule('Area (2")');

  claim(`${withVerdict('strong', names)}` === `${STRONG}`, 'two Ignites and Pierce are strong');
  claim(`${STRONG.filter((name) => learned(name).survives)}` === 'Ignite (3)', 'only Ignite (3) stays strong');
  claim(`${withVerdict('changed nothing', names)}` === 'Aim (+1),Wind Up', 'Aim (+1) and Wind Up change no battle');
  claim(gain('Aim (+2)').isBelow(0), 'the player loses by Aim (+2)');
  claim(learned('Aim (+2)').verdict === 'worth having', 'Aim (+2) gains a little once learned');
  claim(area.best.isAbove(yardstick.mean) && area.where === 'Brutes', 'Area beats a fighter in the fight of Brutes');
  claim(
    DRAWBACKS.every((name) => gain(name).isBelow(0) && gain(name).isAbove(gain('Slow').mean)),
    'every drawback loses, and Slow the most',
  );

  return md`
# Fallout: Factions: are the weapon traits and Critical Effects balanced?

These are the published rules of _Battle for Nuka-World_ (2024). Every model of a crew of four has the trait.
[The method](../../README.md#the-method) is the same for every study.

## The answer

- **Ignite (3) is the one trait that stays strong after \`learn\`.** It gains ${gain('Ignite (3)')} points, where a fifth model gains
  ${yardstick}. Where a weapon cannot cost more for it, print Ignite (1), which gains ${gain('Ignite (1)')}.
- **Ignite (2) and Pierce are on the line**, at ${gain('Ignite (2)')} and ${gain('Pierce')}. They are strong until the enemy learns to meet them.
- **Aim and Wind Up are worth little here.** Aim spends the Fatigue of a second shot. Aim (+1) and Wind Up changed
  no battle. The player does worse with Aim (+2) than without it, and gains ${learned('Aim (+2)').gain} by it after \`learn\`.
- **Area is the gamble.** It gains ${area.gain} on average, but ${area.best} in the Brutes' fight to kill a leader.
- **Slow earns the largest discount**, at ${gain('Slow')}, or ${learned('Slow').gain} once both sides have learned. Unwieldy (7)
  gives ${gain('Unwieldy (7)')}, and CQB ${gain('CQB')}.

${checked}

## Every rule

${await chart('What each trait and Critical Effect gains', names)}

${table(names)}

## At their best

- **Aim (+1)**, in a duel of three Rounds with its timing solved, gains ${best('Aim (+1)')}, which the player does not find.
  Aim (+3) gains ${best('Aim (+3)')}.
- **Wind Up** gains ${best('Wind Up')} for three clubs that always get the charge, or ${best('Wind Up for three dice')} if it gives three dice.

## Commands

${commands()}`;
}
