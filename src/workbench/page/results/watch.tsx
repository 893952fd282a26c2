import { useState } from 'preact/hooks';
import type { Live } from '../state/live.js';
import { TrialView } from './trial.js';

export function Watch({ live }: { live: Live }) {
  const [chosen, choose] = useState<string>();
  const shown = live.shown.value;
  if (!shown) return <p class="empty">There is nothing to watch until the scenario runs.</p>;
  const cases = new Map(shown.figures.bars.flatMap(({ case: name, trial }) => (trial ? [[name, trial] as const] : [])));
  const name = chosen !== undefined && cases.has(chosen) ? chosen : [...cases.keys()][0];
  const trial = cases.get(name);
  if (!trial) return <p class="empty">No case has a trial to show.</p>;
  return (
    <div class={live.isCurrent.value ? '' : 'stale'}>
      {cases.size > 1 && (
        <label class="row">
          Case
          <select value={name} onChange={({ currentTarget }) => choose(currentTarget.value)}>
            {[...cases.keys()].map((each) => (
              <option key={each} value={each}>
                {each}
              </option>
            ))}
          </select>
        </label>
      )}
      <TrialView key={`${shown.result} ${name}`} result={shown.result} trial={{ ...trial, where: undefined }} />
    </div>
  );
}
