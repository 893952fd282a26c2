import type { ComponentChildren } from 'preact';
import type { Facts } from '../../protocol.js';
import type { EditedScenario } from '../state/edited.js';
import type { Study } from '../state/study.js';
import { ReportView } from './report.js';

export interface Props {
  edited: EditedScenario;
  study: Study;
}

export function Frame({
  edited,
  study,
  verb,
  onRun,
  children,
  after,
}: Props & { verb: string; onRun(): void; children: ComponentChildren; after?: ComponentChildren }) {
  const [progress, failure, outcome] = [study.progress.value, study.failure.value, study.outcome.value];
  const submit = (event: Event) => {
    event.preventDefault();
    onRun();
  };
  return (
    <>
      <form class="study" onSubmit={submit}>
        {children}
        <p class="row">
          <button
            type="submit"
            class="primary"
            disabled={progress !== undefined || edited.read.value?.problems.length !== 0}
          >
            {verb}
          </button>
          {progress && (
            <>
              <progress
                aria-label="Work done"
                key={progress.share === undefined}
                {...(progress.share === undefined ? {} : { value: progress.share })}
              />
              <button type="button" onClick={() => study.stop()}>
                Stop
              </button>
            </>
          )}
          {!progress && after}
        </p>
      </form>
      {failure && (
        <p class="callout error" role="alert">
          {failure}
        </p>
      )}
      {outcome && !study.isCurrent.value && (
        <p class="callout warning">The scenario or the question has changed since this was run.</p>
      )}
      {outcome && (
        <div class={progress || failure || !study.isCurrent.value ? 'stale' : ''}>
          <ReportView stem={`${edited.stem}-${study.command}`} {...outcome} />
        </div>
      )}
    </>
  );
}

/** One answer of a study's form: a list if it has options, and else a box. */
export function Question({
  study,
  name,
  label,
  value,
  options,
  hint,
}: {
  study: Study;
  name: string;
  label: string;
  value: string;
  options?: readonly (readonly [value: string, label: string])[];
  hint?: string;
}) {
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }) =>
    study.answer({ [name]: currentTarget.value });
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one or the other
    <label class="stacked">
      {label}
      {options ? (
        <select value={value} onInput={onInput}>
          {options.map(([each, words]) => (
            <option key={each} value={each}>
              {words}
            </option>
          ))}
        </select>
      ) : (
        <input type="text" value={value} placeholder={hint} onInput={onInput} />
      )}
    </label>
  );
}

export const plainly = (names: readonly string[]) => names.map((name) => [name, name] as const);
/** An answer is dropped once the scenario no longer offers it. */
export const among = (answer: string | undefined, names: readonly string[], usual = names[0]) =>
  answer !== undefined && names.includes(answer) ? answer : usual;

/** The questions that pick one point of a sweep, and their answers. */
export function pointOf(study: Study, all: Facts['axes']) {
  const axes = all.map((axis) => ({ ...axis, value: among(study.answers.value[`at ${axis.name}`], axis.values) }));
  const questions = axes.map(({ name, label, value, values }) => (
    <Question
      key={name}
      study={study}
      name={`at ${name}`}
      label={`At ${label}`}
      value={value}
      options={plainly(values)}
    />
  ));
  return { questions, at: axes.map(({ name, value }) => `${name}=${value}`) };
}
