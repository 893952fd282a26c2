import { useEffect, useRef, useState } from 'preact/hooks';
import type { Figures, Trial } from '../../protocol.js';
import type { EditedScenario } from '../state/edited.js';
import type { Live } from '../state/live.js';
import { Markup } from '../widgets.js';
import { Bars, Columns } from './bars.js';
import { TrialDialog } from './trial.js';

const MOST_CHIPS = 4;

export function Odds({ edited, live }: { edited: EditedScenario; live: Live }) {
  const [telling, tell] = useState<{ result: string; trial: Trial }>();
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      live.width = Math.max(300, Math.min(1000, contentRect.width));
      void live.draw();
    });
    observer.observe(holder.current as Element);
    return () => observer.disconnect();
  }, [live]);

  const shown = live.shown.value;
  const drawings = live.drawings.value;
  const onTrial = (trial: Trial) => shown && tell({ result: shown.result, trial });
  const onMark = (description: string) => {
    const trial = shown?.figures.bars.find((bar) => description.startsWith(`${bar.case}: `))?.trial;
    if (trial) onTrial(trial);
  };
  return (
    <div>
      <div ref={holder} />
      {!shown && live.isRunning.value && <p class="empty">Rolling the first dice…</p>}
      {shown && (
        <div class={live.isCurrent.value ? 'odds' : 'odds stale'}>
          <MetricChoice
            names={edited.facts.value?.metrics ?? []}
            figures={shown.figures}
            onChoose={(name) => live.choose(name)}
          />
          {drawings?.charts.map(({ title, subtitle, svg }) => (
            <figure
              key={title}
              aria-label={title}
              class={drawings.of.text === shown.text && drawings.metric === shown.figures.metric ? '' : 'stale'}
            >
              <h3 class="chart-title">{title}</h3>
              <Markup kind="drawing" html={svg} onMark={onMark} />
              <figcaption class="meaning">{subtitle}</figcaption>
            </figure>
          ))}
          <Bars figures={shown.figures} isPinned={shown.pinned !== undefined} onTrial={onTrial} />
          <p class="meaning">Click a bar to read a trial that produced it.</p>
          <Lines title={shown.done ? 'Findings' : 'Findings so far'} kind="callout" lines={shown.figures.findings} />
          <Lines title="Warnings" kind="callout warning" lines={shown.figures.warnings} />
          <Columns histograms={shown.figures.histograms} onTrial={onTrial} />
          <Lines title="How to read this" kind="notes" lines={shown.figures.notes} />
        </div>
      )}
      {telling && <TrialDialog {...telling} onClose={() => tell(undefined)} />}
    </div>
  );
}

function MetricChoice({
  names,
  figures,
  onChoose,
}: {
  names: readonly { name: string; label: string }[];
  figures: Figures;
  onChoose(name: string): void;
}) {
  const { metric, meaning, byMetric } = figures;
  return (
    <div class="metrics">
      {names.length > MOST_CHIPS ? (
        <label class="row">
          {byMetric ? 'Spread of' : 'Metric'}
          <select value={metric} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
            {names.map(({ name, label }) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
          </select>
        </label>
      ) : (
        names.map(({ name, label }) => (
          <button key={name} type="button" class="pill" aria-pressed={name === metric} onClick={() => onChoose(name)}>
            {label}
          </button>
        ))
      )}
      {meaning && <p class="meaning">{meaning}.</p>}
    </div>
  );
}

function Lines({ title, kind, lines }: { title: string; kind: string; lines: readonly string[] }) {
  if (lines.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3 class="heading">{title}</h3>
      <ul class={kind}>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}
