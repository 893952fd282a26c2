import { weigh } from '../../../scripts/studies/panel.js';

const NEXT = ['Ignite (2)', 'Pierce'];
const DRAWBACKS = ['CQB', 'Slow', 'Unwieldy (7)'];

export default async function study(tools, folder) {
  const { md, claim, steelyard, commands } = tools;
  const { yardstick, names, rule, learned, withVerdict, table, headlines, chart } = weigh(tools, folder);
  const checked = headlines(['Ignite (3)', ...NEXT, 'Aim (+2)', 'Area (2")', 'Slow']);
  const gain = (name) => rule(name).gain;
  const suited = steelyard(`run ${folder}/suited.yaml`);
  const best = (name) => suited.change('a.score', 'with it', { rule: name });
  const area = rule('Area (2")');

  claim(`${withVerdict('strong', names)}` === 'Ignite (3),Area (2")', 'Ignite (3) and Area are strong');
  claim(learned('Ignite (3)').survives, 'Ignite (3) is still strong after learn');
  claim(
    NEXT.every((name) => Math.abs(gain(name).mean / yardstick.mean - 0.5) < 0.05),
    'Ignite (2) and Pierce are worth about half a model',
  );
  claim(`${withVerdict('changed nothing', names)}` === 'Aim (+1),Wind Up', 'Aim (+1) and Wind Up change no battle');
  claim(gain('Aim (+2)').isBelow(0), 'the player loses by Aim (+2)');
  claim(learned('Aim (+2)').survives, 'and still does after learn');
  claim(learned(area.name).verdict === 'worth having', 'Area is not strong after learn');
  claim(area.where === 'Brutes', 'Area does best in the fight of Brutes');
  claim(
    DRAWBACKS.every((name) => Math.abs(gain(name).mean / yardstick.mean + 0.4) < 0.1),
    'every drawback loses a third to a half of a model',
  );

  return md`
# Fallout: Factions: are the weapon traits and Critical Effects balanced?

These are the published rules of _Battle for Nuka-World_ (2024). Every model of a crew of four has the trait.
[The method](../../README.md#the-method) is the same for every study.

## The answer

- **Ignite (3) is the strongest trait.** It gains ${gain('Ignite (3)')} points, and after \`learn\`
  ${learned('Ignite (3)').gain}, where a fifth model gains ${yardstick}. Where a weapon cannot cost more for it, print Ignite (1), which
  gains ${gain('Ignite (1)')}.
- **Area is on the line of strong, and hangs on the fight.** It gains ${area.gain} on average and ${area.best} in the Brutes' fight
  to kill a leader, but ${learned(area.name).gain} after \`learn\`.
- **Ignite (2) and Pierce come next**, at ${gain('Ignite (2)')} and ${gain('Pierce')}. For a whole crew, each is worth about half a model.
- **Aim and Wind Up are worth little here.** Aim spends the Fatigue of a second shot. Aim (+1) and Wind Up changed
  no battle. The player does worse with Aim (+2) than without it, even after \`learn\`.
- **Each drawback earns a discount of a third to a half of a model.** CQB gives ${gain('CQB')}, Unwieldy (7) ${gain('Unwieldy (7)')},
  and Slow ${gain('Slow')}, or ${learned('Slow').gain} once both sides have learned.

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
