import type { Control } from '../../protocol.js';
import { flattened } from '../forms/group.js';

import { among, Frame, type Props, plainly, pointOf, Question } from './study-form.js';

export function TuneStudy({ edited, study }: Props) {
  const [outline, facts, answers] = [edited.outline.value, edited.facts.value, study.answers.value];
  const isIdle = ({ address }: Control) => address[0] === 'rules' && !facts?.inPlay.includes(address[1]);
  const numbers = flattened(
    outline?.sections.filter(({ id }) => id !== 'study').flatMap(({ parts }) => parts) ?? [],
  ).filter(
    (part): part is Control => part.kind === 'control' && part.input === 'number' && !part.within && !isIdle(part),
  );
  if (!outline || !facts || numbers.length === 0) return <p class="empty">There is no number to tune yet.</p>;

  // The likeliest subject comes first, and the cards after the rules.
  const rank = ({ address }: Control) =>
    address[0] === 'rules' ? facts.inPlay.indexOf(address[1]) : facts.inPlay.length;
  numbers.sort((one, other) => rank(one) - rank(other));
  const paths = numbers.map(({ address }) => address.join('.'));
  const vary = among(answers.vary, paths);
  const { address, min = 0, max = 10, value, meaning, own, swept, variants } = numbers[paths.indexOf(vary)];
  const span = Math.max(4, Math.abs(Number(value)));
  const from = answers[`from ${vary}`] ?? String(Math.max(min, Number(value) - span));
  const to = answers[`to ${vary}`] ?? String(Math.min(max, Number(value) + span));
  const metric = among(
    answers.metric,
    facts.metrics.map(({ name }) => name),
  );
  const variant = among(
    answers.variant,
    outline.variants,
    outline.variant ?? outline.variants.find((each) => each !== facts.baseline) ?? facts.baseline,
  );
  const change = answers.aim === 'change' && variant !== facts.baseline;
  const isChance = facts.metrics.some(({ name, kind }) => name === metric && kind === 'flag');
  const target = answers[`target ${metric} ${change}`] ?? (change ? '0' : isChance ? '50%' : '');
  const point = pointOf(
    study,
    facts.axes.filter(({ name }) => name !== vary),
  );
  const run = () => study.run({ command: 'tune', vary, from, to, metric, target, variant, change, at: point.at });

  const { best, asked } = study.outcome.value ?? {};
  // While one variant is edited the button changes that alone, which must then be all that was tuned.
  const isSetAsTuned =
    asked?.command === 'tune' &&
    asked.vary === vary &&
    (outline.variant === undefined || (asked.variant === outline.variant && (!asked.change || own)));
  const isOffered = best !== undefined && study.isCurrent.value && isSetAsTuned && best !== value;
  const use =
    isOffered &&
    (swept || variants ? (
      <span class="quiet">It cannot be set from here, since {swept ? 'the sweep' : 'a variant'} sets it.</span>
    ) : (
      <button type="button" onClick={() => edited.change({ op: 'set', address, value: best })}>
        Set it to {best}
      </button>
    ));
  return (
    <Frame {...{ edited, study }} verb="Find the value" onRun={run} after={use}>
      <p>Which value of one number brings a metric closest to a target?</p>
      <Question
        study={study}
        name="vary"
        label="Number to vary"
        value={vary}
        options={numbers.map(({ about }, place) => [paths[place], about ?? paths[place]])}
      />
      <p class="meaning">
        {meaning} It is now {String(value ?? 'not given')}.
      </p>
      <div class="questions">
        <Question study={study} name={`from ${vary}`} label="From" value={from} />
        <Question study={study} name={`to ${vary}`} label="To" value={to} />
        <Question
          study={study}
          name="metric"
          label="Metric"
          value={metric}
          options={facts.metrics.map(({ name, label }) => [name, label])}
        />
        <Question
          study={study}
          name={`target ${metric} ${change}`}
          label="Target"
          value={target}
          hint={isChance ? 'such as 50%' : 'a number'}
        />
        {outline.variants.length > 1 && (
          <Question study={study} name="variant" label="Variant" value={variant} options={plainly(outline.variants)} />
        )}
        {variant !== facts.baseline && (
          <Question
            study={study}
            name="aim"
            label="The target is for"
            value={change ? 'change' : 'mean'}
            options={[
              ['mean', 'the metric itself'],
              ['change', `its change against ${facts.baseline}`],
            ]}
          />
        )}
        {point.questions}
      </div>
    </Frame>
  );
}
