import { weigh } from '../../../scripts/studies/panel.js';

const REACTIONS = ['Counter', 'Take Cover', 'Strike Them Down', 'Heroic Reaction'];
const FREE = ['Counter, free', 'Take Cover, free', 'Strike Them Down, free'];

export default async function study(tools, folder) {
  const { md, claim, steelyard, commands } = tools;
  const { yardstick, rule, learned, withVerdict, table, headlines, chart } = weigh(tools, folder, ['fixes']);
  const checked = headlines(['all reactions', 'Counter', 'Counter, free']);
  const [all, counter, free] = ['all reactions', 'Counter', 'Counter, free'].map(rule);
  const suited = steelyard(`run ${folder}/suited.yaml`);
  const [cover, strike] = ['Take Cover', 'Strike Them Down'].map((name) =>
    suited.change('a.score', 'with it', { rule: name }),
  );

  claim(all.gain.isBelow(yardstick.mean / 5), 'all reactions are worth under a fifth of a fighter');
  claim(Math.abs(all.gain.mean - counter.gain.mean) < 0.005, 'nearly all of that is Counter');
  claim(
    ['Take Cover', 'Strike Them Down'].every((name) => !rule(name).gain.isAbove(0)),
    'Take Cover and Strike Them Down show no gain',
  );
  claim(`${withVerdict('worth having', FREE)}` === 'Counter, free', 'only Counter gains by being free');
  claim(learned('Counter').survives && learned('Counter, free').survives, 'Counter survives learn, free or not');
  claim(rule('Strike Them Down').verdict === 'changed nothing', 'Strike Them Down changed no battle');
  claim(learned('Counter').gain.isAbove(counter.gain.mean), 'practice makes more of Counter');
  claim(learned('Counter, free').gain.isBelow(learned('Counter').gain.mean), 'the fix does not add after learn');
  claim(cover.isBelow(0.01) && strike.isAbove(0), 'Take Cover has no niche here, and Strike Them Down has one');

  return md`
# Warcry: are reactions worth an action?

These are the reaction rules of Wyrdcry, a fan conversion, played with the core rules and fighters of Warcry's 2nd edition.
Its Counter and its Heroic Reaction differ from those of the published game. [The method](../../README.md#the-method) is
the same for every study.

## The answer

- **Nothing is too strong, and reactions matter little.** A warband that alone may react gains ${all.gain} points, where a
  fifth fighter gains ${yardstick}. Nearly all of that is Counter. Practice makes more of it: ${learned('Counter').gain} after \`learn\`.
- **Take Cover and Strike Them Down do not earn their action.** The first gains ${rule('Take Cover').gain}, and the second
  changed no battle.
- **To make them free is no sure fix.** Counter that costs no action gains ${free.gain}, but after \`learn\` only
  ${learned('Counter, free').gain}, which is less than it gains at its price. Being free does not rescue the other two, so they would need a larger effect.

${checked}

## Every rule

${await chart('What each reaction gains', [...REACTIONS, ...FREE])}

${table([...REACTIONS, ...FREE])}

## At their best

- **Take Cover**, in a duel of archers in cover and with its timing solved, gains ${cover}.
- **Strike Them Down** gains ${strike} for seven Plains-runners who chase two archers, if the archers always disengage
  and it is kept for a wounded one. Its niche is an enemy who runs.

## Commands

${commands()}`;
}
