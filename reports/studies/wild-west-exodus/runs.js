// The commands behind the study. Several files share one command, since each command is slow to start.
const own = (id) => `reports/studies/wild-west-exodus/${id}.yaml`;
const shipped = (id) => `scenarios/wild-west-exodus/${id}.yaml`;

const runAll = (steelyard, files, flags) => steelyard(`run ${files.join(' ')} ${flags}`).each();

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
