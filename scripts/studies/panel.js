// How every study weighs its rules: on the panel of fights in its folder, by one yardstick.
import { mean, sumSimple } from 'simple-statistics';
import { toSvg } from '../../dist/report/charts/draw.js';
import { barChart } from '../../dist/report/charts/estimates.js';

/** A rule is strong if it is clearly worth more than this share of the yardstick. */
const STRONG = 0.5;
/** For each training, and for each score after it. */
const LEARNING = '--battles 3000 --trials 1500';

const marginOf = ({ interval: [low, high] }) => (high - low) / 2;
const around = (centre, margin) => ({ mean: centre, interval: [centre - margin, centre + margin] });
/** The fights are different battles, so their errors are taken to be independent. */
const averaged = (all) =>
  around(mean(all.map((each) => each.mean)), Math.sqrt(sumSimple(all.map((each) => marginOf(each) ** 2))) / all.length);

function verdictOn(gain, yardstick) {
  if (marginOf(gain) === 0 && gain.mean === 0) return 'changed nothing';
  if (gain.mean - STRONG * yardstick.mean > Math.hypot(marginOf(gain), STRONG * marginOf(yardstick))) return 'strong';
  if (gain.interval[0] > 0) return 'worth having';
  return gain.interval[1] < 0 ? 'a loss' : 'no gain shown';
}

/**
 * Runs a folder's `rules.yaml`, whose first variant is the mirror and whose second is the yardstick, and then any other
 * files of variants on the same panel.
 */
export function weigh({ steelyard, change, table, charts }, folder, others = []) {
  const runs = ['rules', ...others].map((name) => {
    const file = `${folder}/${name}.yaml`;
    return { file, ...steelyard(`run ${file}`).json.scenarios[0] };
  });
  const [, measure, ...names] = runs[0].variants;
  const fights = runs[0].axes[0].values;
  const runOf = (name) => runs.find(({ variants }) => variants.includes(name));
  const inFights = (name) =>
    fights.map((fight) => {
      const [mirror, ...rest] = runOf(name).cases.filter(({ parameters }) => parameters.fight === fight);
      const [then, now] = [mirror, rest.find(({ variant }) => variant === name)].map(
        ({ metrics }) => metrics['a.score'],
      );
      return now.change.mean === 0 && now.sd === then.sd ? around(0, 0) : now.change;
    });
  const printed = (estimate) => change(estimate, 'chance');
  const yardstick = printed(averaged(inFights(measure)));
  const rule = (name) => {
    const all = inFights(name);
    const best = all.reduce((most, each) => (each.mean > most.mean ? each : most));
    const gain = printed(averaged(all));
    return {
      name,
      gain,
      verdict: verdictOn(gain, yardstick),
      best: printed(best),
      where: fights[all.indexOf(best)],
      in: (fight) => printed(all[fights.indexOf(fight)]),
    };
  };

  const known = new Map();
  /** A mirror is even however both sides play, so the gain is what side a then has over that. */
  const learnedGain = (name) => {
    const scoreIn = (fight) =>
      steelyard(`learn ${runOf(name).file} --variant '${name}' --at 'fight=${fight}' ${LEARNING}`, {
        isListed: known.size === 0 && fight === fights[0],
      }).json.both;
    if (!known.has(name))
      known.set(name, printed(averaged(fights.map(scoreIn).map((both) => around(both.score - 0.5, marginOf(both))))));
    return known.get(name);
  };
  /** The same rule once both sides have trained on each fight. It survives if its verdict is the same. */
  const learned = (name) => {
    const gain = learnedGain(name);
    const verdict = verdictOn(gain, learnedGain(measure));
    const plain = (words) => (words === 'changed nothing' ? 'no gain shown' : words);
    return { gain, verdict, survives: verdict === plain(rule(name).verdict) };
  };

  const ranked = (some) => some.map(rule).sort((one, other) => other.gain.mean - one.gain.mean);
  return {
    ...{ yardstick, rule, learned, names },
    withVerdict: (words, some) =>
      ranked(some)
        .filter(({ verdict }) => verdict === words)
        .map(({ name }) => name),
    table: (some) =>
      table(
        ['Rule', 'Gain on the panel', 'Verdict', 'Its best fight there'],
        ranked(some).map(({ name, gain, verdict, best, where }) =>
          verdict === 'changed nothing' ? [name, '', verdict, ''] : [name, gain, verdict, `${best} (${where})`],
        ),
      ),
    headlines: (some) =>
      table(
        ['Rule', 'Gain', 'Verdict', 'After `learn`', 'Verdict then', 'Survives'],
        [
          [`_${measure}_`, yardstick, 'the yardstick', learnedGain(measure), '', ''],
          ...some.map((name) => [
            name,
            rule(name).gain,
            rule(name).verdict,
            learned(name).gain,
            learned(name).verdict,
            learned(name).survives ? 'yes' : '**no**',
          ]),
        ],
      ),
    async chart(title, some) {
      const rows = [{ name: measure, gain: yardstick }, ...ranked(some)];
      const marks = rows.map(({ name, gain }, place) => ({
        place,
        series: 0,
        estimate: gain,
        text: `${gain}`,
        tip: `${name}: ${gain}`,
      }));
      const panels = [{ title: 'gain, in points of score', isChange: true, marks }];
      const spec = barChart(
        { title, subtitle: 'The mean over the panel. Lines are 95% intervals.', unit: 'chance', panels },
        rows.map(({ name }) => name),
      );
      charts['gains.svg'] = `${await toSvg({ name: 'gains', title, spec })}\n`;
      return `![${title}](gains.svg)`;
    },
  };
}
