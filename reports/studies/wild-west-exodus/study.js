import { weigh } from '../../../scripts/studies/panel.js';

const FIXES = ['Gatling Gun at ROF 2', 'Thrown at ROF 1'];
/** Three warriors cost 60 points, and a side on the panel has two units on average, each with one gun. */
const [YARDSTICK_COST, GUNS] = [60, 2];

export default async function study(tools, folder) {
  const { md, claim, commands } = tools;
  const { yardstick, names, rule, learned, withVerdict, table, headlines, chart } = weigh(tools, folder, ['fixes']);
  const checked = headlines(['Gatling Gun', 'Thrown', 'Gatling Gun at ROF 2']);
  const gain = (name) => rule(name).gain;
  const priced = (gun, warriors) => Math.round((YARDSTICK_COST * gun.mean) / warriors.mean / GUNS);
  const costs = [
    priced(gain('Gatling Gun'), yardstick),
    priced(learned('Gatling Gun').gain, learned('three more warriors').gain),
  ];
  const idle = ['no gain shown', 'changed nothing'].flatMap((words) => withVerdict(words, names));

  claim(`${withVerdict('strong', names)}` === 'Gatling Gun,Thrown', 'the Gatling Gun and Thrown are strong');
  claim(learned('Gatling Gun').survives && learned('Thrown').verdict === 'strong', 'both are strong after learn');
  claim(rule('Gatling Gun at ROF 2').verdict === 'strong', 'a die fewer does not tame the gun');
  claim(
    costs.every((cost) => cost > 20),
    'the gun is cheap either way',
  );
  claim(`${withVerdict('a loss', names)}` === 'Revolver Fan', 'the player loses by the fan');
  claim(rule('Pistol').verdict === 'no gain shown', 'the Pistol adds nothing');
  claim(rule('Thrown at ROF 1').verdict === 'no gain shown', 'at ROF 1 Thrown shows no gain');

  return md`
# Wild West Exodus: what on the Plains Warriors card is too strong?

This is one unit's published card, from the second edition. The core rulebook was not read, so most dice rules beneath the
card are [recalled or assumed](../../../docs/games/wild-west-exodus.md). [The method](../../README.md#the-method) is the same for
every study.

## The answer

- **The Gatling Gun is strong, and on the cheap side at 20 points.** One in each unit gains ${gain('Gatling Gun')} points of score, where
  three more warriors, at 60 points, gain ${yardstick}. If gain goes with cost, it is worth ${costs[0]} points, and ${costs[1]} after \`learn\`.
  Raise its price before you cut its dice: with one fewer it is still strong.
- **Thrown is the card's real weapon**, at ${gain('Thrown')}, and strong before and after \`learn\`. With Tomahawks at ROF 1 on both sides it gains ${gain('Thrown at ROF 1')}, so that is
  the change if Pistols should matter. It weakens the warriors in melee too.
- **The Pistol adds nothing.** The player even loses a little by its Revolver Fan, at ${gain('Revolver Fan')}, which is its own misjudgement.
- **These show no gain**, so they should add nothing to the price: ${idle.join(', ')}.

${checked}

## Every rule

${await chart('What each rule on the card gains', [...names, ...FIXES])}

${table([...names, ...FIXES])}

## Commands

${commands()}`;
}
