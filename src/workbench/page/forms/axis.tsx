import type { AxisView } from '../../protocol.js';
import type { EditedScenario } from '../state/edited.js';
import { Box } from '../widgets.js';

const RANGE = /^\s*(-?[\d.]+)\s+to\s+(-?[\d.]+)(?:\s+by\s+(-?[\d.]+))?\s*$/i;

export function AxisRow({
  edited,
  axis,
  inFull = false,
}: {
  edited: EditedScenario;
  axis: AxisView;
  inFull?: boolean;
}) {
  const { name, values, named, pooled } = axis;
  const commit = (typed: string) => {
    if (typed.trim() === '') return edited.change({ op: 'unsweep', axis: name });
    const [, from, to, step] = RANGE.exec(typed) ?? [];
    // A comma with no space after it is still a comma here, and no decimal point.
    const text = from
      ? `{ from: ${from}, to: ${to}${step ? `, step: ${step}` : ''} }`
      : `[${typed.replace(/,\s*/g, ', ')}]`;
    return edited.change({ op: 'type', address: ['sweep', name], text });
  };
  return (
    <div class="axis">
      {inFull && <strong>{axis.label}</strong>}
      <div class="row">
        {named ? (
          <span class="grow">{values}</span>
        ) : (
          <Box label={`Values of ${name}`} hint="2, 3, 4 or 4 to 24 by 4" value={values} onCommit={commit} />
        )}
        <button
          type="button"
          aria-label={`Stop sweeping ${name}`}
          onClick={() => edited.change({ op: 'unsweep', axis: name })}
        >
          Stop
        </button>
      </div>
      {axis.problems?.map((problem) => (
        <p key={problem} class="problem">
          {problem}
        </p>
      ))}
      {(inFull || pooled) && (
        <label class="quiet">
          <input
            type="checkbox"
            checked={pooled}
            onChange={() => edited.change({ op: 'pool', axis: name, pooled: !pooled })}
          />{' '}
          average over these values
        </label>
      )}
    </div>
  );
}
