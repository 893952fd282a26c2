import { mean } from 'simple-statistics';

const GAME = 'examples/games/twenty';
const [PRINTED, FAIR] = ['printed costs', 'fair costs'];

export default function study({ md, claim, steelyard, table, figure, commands }, folder) {
  const { fighters, check } = steelyard(`price ${GAME}.csv --game ${GAME}.yaml --points 150 --battles 20000`).json;
  const { before, after } = check;
  const [archer, ogre] = ['Archer', 'Ogre'].map((name) => fighters.find((each) => each.name === name));
  const points = ({ mean: centre, interval }) =>
    figure({ mean: 100 * centre, interval: interval.map((end) => 100 * end) }, 'number');
  const force = ({ strongest }) => strongest.force.map(({ name, count }) => `${count} × ${name}`).join(' and ');

  const forces = steelyard(`run ${folder}/forces.yaml`);
  const missions = forces.json.scenarios[0].axes[0].values;
  const [printed, fair] = [PRINTED, FAIR].map((variant) =>
    missions.map((mission) => {
      const line = `learn ${folder}/forces.yaml --variant '${variant}' --at mission=${mission} --battles 3000 --trials 1500`;
      const { score, interval } = steelyard(line, { isListed: variant === PRINTED && mission === missions[0] }).json
        .both;
      return [forces.mean('a.score', variant, { mission }), figure({ mean: score, interval }, 'chance')];
    }),
  );
  const [played, learned] = [0, 1].map((way) =>
    [printed, fair].map((scores) => Math.round(100 * mean(scores.map((both) => both[way].mean)))),
  );

  claim(
    [4 * archer.suggested, 3 * ogre.suggested].every((points) => Math.abs(points - 120) <= 5),
    'at the advised costs, each force in forces.yaml is about 120 points',
  );
  claim(after.strongest.score.interval[1] < before.strongest.score.interval[0], 'the advice tames the strongest force');
  claim(played[0] > 60 && learned[0] > 60, 'the Archers win at the printed costs');
  claim(played[1] < 40 && learned[1] < 40, 'the advised costs overshoot for this pair');

  return md`
# Prices: what should the fighters of Twenty cost?

Twenty is [an example game](../../../${GAME}.yaml) of our own, and its five costs were made up. [\`price\`](../../../docs/price-a-roster/price.md)
drafts forces of 150 points from its roster, and has the player fight them on all five ready missions.

## The answer

- **Charge ${archer.suggested} for an Archer, and ${ogre.suggested} for an Ogre.** At the printed costs the strongest force found is
  ${force(before)}, which scores ${figure(before.strongest.score, 'chance')} against the field.
- **The new costs help, and do not cure.** The strongest force is then ${force(after)}, at only
  ${figure(after.strongest.score, 'chance')}. But the spread of scores between forces of equal points is still ${points(after.spread)}, where it was ${points(before.spread)}.

${table(
  ['Fighter', 'Cost', 'Fair cost', 'Advice'],
  fighters.map(({ name, cost, fair: worth, interval, suggested }) => [
    name,
    cost,
    figure({ mean: worth, interval }, 'number'),
    suggested,
  ]),
)}

## Does it survive \`learn\`?

These are the scores of Archers against about equal points of Ogres: five against two at the printed costs, and four against three
at the advised ones. Their mean goes from ${played[0]} to ${played[1]} under the player, and from ${learned[0]} to ${learned[1]} once both
sides have learned. So "the Archer is too cheap" survives, but for this pair the advice overshoots, and the Ogres win.
A cost is fair on average over drafted forces, and does not make any two of them even.

${table(
  ['Mission', 'Printed costs', 'After `learn`', 'Advised costs', 'After `learn`'],
  missions.map((mission, place) => [mission, ...printed[place], ...fair[place]]),
)}

## Commands

${commands()}`;
}
