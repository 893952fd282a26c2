import { weigh } from '../../../scripts/studies/panel.js';

const DRAWBACKS = ['CQB', 'Unwieldy (7)', 'Slow'];

export default async function study(tools, folder) {
  const { md, claim, steelyard, commands } = tools;
  const { yardstick, names, rule, learned, withVerdict, table, headlines, chart } = weigh(tools, folder);
  const checked = headlines(['Ignite (3)', 'Fast', 'Aim (+2)', 'Slow']);
  const gain = (name) => rule(name).gain;
  const suited = steelyard(`run ${folder}/suited.yaml`);
  const best = (name) => suited.change('a.score', 'with it', { rule: name });
  const area = rule('Area (2")');

  claim(`${withVerdict('strong', names)}` === 'Ignite (3)', 'only Ignite (3) is strong');
  claim(learned('Fast').gain.isAbove(learned('one more fighter').gain.mean), 'learned, Fast beats a fifth model');
  claim(learned('Ignite (3)').survives, 'Ignite (3) stays strong');
  claim(gain('Ignite (2)').isAbove(0.75 * gain('Ignite (3)').mean), 'Ignite (2) is hardly a cut');
  claim(`${withVerdict('changed nothing', names)}` === 'Aim (+1),Aim (+2),Wind Up', 'Aim and Wind Up go unused');
  claim(area.best.isAbove(yardstick.mean) && area.where === 'Brutes', 'Area beats a fighter in the fight of Brutes');
  claim(
    DRAWBACKS.every((name) => rule(name).in('Veterans').isAbove(0)),
    'every drawback gains in the fight for loot',
  );

  return md`
# Fallout: Factions: are the weapon traits and Critical Effects balanced?

These are the published rules of _Battle for Nuka-World_ (2024). Every model of a crew of four has the trait.
[The method](../../README.md#the-method) is the same for every study.

## The answer

- **Fast is the trait to price highest.** It gains ${gain('Fast')} points under the player, where a fifth model gains ${yardstick}.
  That understates it: once both sides have learned it gains ${learned('Fast').gain}, which is more than the fifth model then does.
- **Ignite (3) is strong**, at ${gain('Ignite (3)')}, and stays so. Where a weapon cannot cost more for it, print Ignite (1), which
  gains ${gain('Ignite (1)')}. Ignite (2) is hardly a cut.
- **Aim and Wind Up are not worth paying for.** They changed no battle. Aim spends the Fatigue of a second shot.
  For either to matter, it would need three dice.
- **Area is the gamble.** It gains ${area.gain} on average, but ${area.best} in the Brutes' fight to kill a leader.
- **Slow is the drawback that earns a discount**, at ${gain('Slow')}.

${checked}

## Every rule

${await chart('What each trait and Critical Effect gains', names)}

${table(names)}

**Do not trust the Veterans' fight.** All three drawbacks gain there, Slow by ${rule('Slow').in('Veterans')}, which no
drawback should. So the player plays that mission, loot, badly in this game.
The panel was fixed beforehand, so the fight stays in, and it makes each drawback look milder than it is. After
\`learn\`, Slow gives ${learned('Slow').gain}.

## At their best

- **Aim (+1)**, in a duel of three Rounds with its timing solved, gains ${best('Aim (+1)')}, which the player does not find.
  Aim (+3) gains ${best('Aim (+3)')}.
- **Wind Up** gains ${best('Wind Up')} for three clubs that always get the charge, or ${best('Wind Up for three dice')} if it gives three dice.

## Commands

${commands()}`;
}
