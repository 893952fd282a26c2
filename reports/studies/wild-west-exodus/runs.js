// The commands behind the study. Several files share one command, since each command is slow to start.
import { join } from 'node:path';

const own = (id) => `reports/studies/wild-west-exodus/${id}.yaml`;
const shipped = (id) => `scenarios/wild-west-exodus/${id}.yaml`;

/** Runs the files, and gives each one's output by its id. */
function runAll(steelyard, files, flags) {
  const all = steelyard(`run ${files.join(' ')} ${flags}`);
  const only = (scenario) =>
    Object.assign(Object.create(all), { json: { scenarios: [scenario] }, folder: join(all.folder, scenario.id) });
  return Object.fromEntries(all.json.scenarios.map((scenario) => [scenario.id, only(scenario)]));
}

export default (steelyard) => ({
  ...runAll(steelyard, ['numbers', 'fixes', 'searched'].map(own), '--threads 1'),
  ...runAll(steelyard, ['rules', 'gatling', 'approach'].map(own), '--threads 1'),
  ...runAll(
    steelyard,
    [
      ...['charge', 'volley', 'fan'].map(own),
      ...['tomahawks-or-pistol', 'close-work', 'skirmishers', 'untamed', 'massed-strike', 'give-em-hell'].map(shipped),
    ],
    '--method exact --threads 1',
  ),
});
