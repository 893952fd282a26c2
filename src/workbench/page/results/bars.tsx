import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import type { Bar, Difference, Figures, Histogram, Trial } from '../../protocol.js';

const MOST_LABELS = 14;
const percent = (share: number) => `${(100 * share).toFixed(2)}%`;
const between = (one: number, other: number) => ({
  left: percent(Math.min(one, other)),
  width: percent(Math.abs(one - other)),
});

/** A table whose second column is a bar chart. Each bar is a button, so a keyboard can reach its trial too. */
export function Bars({
  figures,
  isPinned,
  onTrial,
}: {
  figures: Figures;
  isPinned: boolean;
  onTrial(trial: Trial): void;
}) {
  const { bars, changeTitle, byMetric, unit } = figures;
  const columns = 3 + Number(changeTitle !== undefined) + Number(isPinned);
  return (
    <table class="bars">
      <thead>
        <tr>
          <th scope="col" colSpan={2}>
            {byMetric ? 'metric' : 'case'}
          </th>
          <th scope="col" class="figure">
            {unit}
          </th>
          {changeTitle && (
            <th scope="col" class="figure">
              {changeTitle}
            </th>
          )}
          {isPinned && (
            <th scope="col" class="figure">
              vs pinned
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {bars.map((bar, index) => (
          <Fragment key={`${bar.group} ${bar.label}`}>
            {bar.group !== undefined && bar.group !== bars[index - 1]?.group && (
              <tr>
                <th scope="rowgroup" colSpan={columns}>
                  {bar.group}
                </th>
              </tr>
            )}
            <tr class={`series-${bar.series % 7}`} data-case={[bar.label, bar.group].filter(Boolean).join(', ')}>
              <th scope="row">{bar.label}</th>
              <td class="track">
                <Track bar={bar} onTrial={onTrial} />
              </td>
              <td class="figure mean">{bar.text}</td>
              {changeTitle && <Change kind="change" change={bar.change} />}
              {isPinned && <Change kind="since" change={bar.pinned} was={bar.pinned?.was} />}
            </tr>
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

function Track({ bar: { track, trial, label, group, text }, onTrial }: { bar: Bar; onTrial(trial: Trial): void }) {
  if (!track || !trial) return null;
  return (
    <button
      type="button"
      aria-label={`Read a trial of ${[label, group].filter(Boolean).join(', ')}: ${text}`}
      onClick={() => onTrial(trial)}
    >
      <span class="bar" style={between(track.zero, track.mean)} />
      <span class="interval" style={between(track.low, track.high)} />
      {track.pinned !== undefined && <span class="pin" style={{ left: percent(track.pinned) }} />}
    </button>
  );
}

/** Up is not always good, so a change that is clear is only bold, and one that may be chance is grey. */
function Change({ kind, change, was }: { kind: string; change?: Difference; was?: string }) {
  return (
    <td class={`figure ${kind} ${change?.sign ? 'clear' : 'quiet'}`} title={was && `Pinned: ${was}`}>
      {change?.text}
    </td>
  );
}

export function Columns({ histograms, onTrial }: { histograms: readonly Histogram[]; onTrial(trial: Trial): void }) {
  const [chosen, choose] = useState<string>();
  const histogram = histograms.find((each) => each.case === chosen) ?? histograms[0];
  if (!histogram) return null;
  const { metric, columns, series } = histogram;
  const tallest = Math.max(...columns.map(({ share }) => share));
  const every = Math.ceil(columns.length / MOST_LABELS);
  return (
    <section aria-label="Distribution">
      <h3 class="heading">{metric}: how it falls</h3>
      {histograms.length > 1 && (
        <select
          aria-label="The case to show"
          value={histogram.case}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {histograms.map((each) => (
            <option key={each.case} value={each.case}>
              {each.case}
            </option>
          ))}
        </select>
      )}
      <div class={`columns series-${series % 7}`}>
        {columns.map(({ label, share, tip, trial }, index) => (
          <button
            key={label}
            type="button"
            title={tip}
            aria-label={`Read a trial with ${tip}`}
            disabled={!trial}
            onClick={() => trial && onTrial(trial)}
          >
            {(every === 1 || share === tallest) && share >= 0.005 && (
              <span class="share">{Math.round(100 * share)}%</span>
            )}
            <span class="column" style={{ height: `${(110 * share) / tallest}px` }} />
            <span class="value">{index % every === 0 ? label : ''}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
