import type { Problem } from '../../protocol.js';
import type { EditedScenario } from '../state/edited.js';
import type { Live } from '../state/live.js';
import type { Studies, Study } from '../state/study.js';
import { worded } from '../text/editor.js';
import { Tabs } from '../widgets.js';
import { Odds } from './odds.js';
import { RunReport } from './report.js';
import { LearnStudy, PriceStudy, TraitsStudy, WorthStudy } from './studies.js';
import { TuneStudy } from './tune.js';
import { Watch } from './watch.js';

const MOST_PROBLEMS = 5;

export function Answers(props: {
  edited: EditedScenario;
  live: Live;
  studies: Studies;
  chosen: string;
  choose(tab: string): void;
  onProblem(problem: Problem): void;
}) {
  const { edited, live, studies, chosen, choose, onProblem } = props;
  const markOf = ({ progress }: Study) => (progress.value ? 'running' : undefined);
  const tabs = [
    { id: 'odds', title: 'Odds' },
    { id: 'watch', title: 'Watch' },
    { id: 'report', title: 'Report' },
    { id: 'traits', title: 'Traits', mark: markOf(studies.traits) },
    { id: 'worth', title: 'Worth', mark: markOf(studies.worth) },
    { id: 'learn', title: 'Learn', mark: markOf(studies.learn) },
    { id: 'price', title: 'Price', mark: markOf(studies.price) },
    { id: 'tune', title: 'Tune', mark: markOf(studies.tune) },
  ];
  const problems = edited.read.value?.problems ?? [];
  return (
    <section class="pane answers" aria-label="Results">
      <Status edited={edited} live={live} />
      <Tabs label="Kinds of result" tabs={tabs} chosen={chosen} onChoose={choose}>
        {problems.length > 0 && (
          <div class="callout error" role="alert">
            <strong>This cannot be run yet.</strong>
            <ul>
              {problems.slice(0, MOST_PROBLEMS).map((problem) => (
                <li key={JSON.stringify(problem)}>
                  {problem.file === undefined || problem.file === edited.game.value?.file.value ? (
                    <button type="button" class="link" onClick={() => onProblem(problem)}>
                      Line {problem.line ?? 1}
                      {problem.file && ' of the game'}
                    </button>
                  ) : (
                    <code>{[problem.file, problem.line].filter(Boolean).join(':')}</code>
                  )}{' '}
                  {worded(problem)}
                </li>
              ))}
              {problems.length > MOST_PROBLEMS && <li>and {problems.length - MOST_PROBLEMS} more</li>}
            </ul>
          </div>
        )}
        {live.failure.value && (
          <p class="callout error" role="alert">
            {live.failure.value}
          </p>
        )}
        {chosen === 'odds' && <Odds edited={edited} live={live} />}
        {chosen === 'watch' && <Watch live={live} />}
        {chosen === 'report' && <RunReport edited={edited} live={live} />}
        {chosen === 'traits' && <TraitsStudy edited={edited} study={studies.traits} />}
        {chosen === 'worth' && <WorthStudy edited={edited} study={studies.worth} />}
        {chosen === 'learn' && <LearnStudy edited={edited} study={studies.learn} />}
        {chosen === 'price' && <PriceStudy edited={edited} study={studies.price} />}
        {chosen === 'tune' && <TuneStudy edited={edited} study={studies.tune} />}
      </Tabs>
    </section>
  );
}

function Status({ edited, live }: { edited: EditedScenario; live: Live }) {
  const [shown, isRunning, isCurrent] = [live.shown.value, live.isRunning.value, live.isCurrent.value];
  const isSound = edited.read.value?.problems.length === 0;
  const isPinned = edited.pinned.value !== undefined;
  const trials = `${shown?.figures.trials.toLocaleString('en')} trials`;
  const state = isRunning
    ? isCurrent
      ? 'sharpening'
      : 'starting'
    : isCurrent
      ? shown?.done
        ? 'done'
        : 'stopped'
      : 'stale';
  const words = {
    starting: 'Running…',
    sharpening: `Sharpening: ${trials}`,
    done: `Done: ${trials}`,
    stopped: `Stopped at ${trials}`,
    stale: shown ? 'From before your last change' : 'No figures yet',
  };
  const isAsPinned = [edited, edited.game.value].every((each) => each?.pinned.value === each?.text.value);
  return (
    <header class="strip status" data-state={state}>
      <span class="grow">{words[state]}</span>
      <span class="unseen" role="status">
        {state === 'done' && words.done}
      </span>
      {isRunning && (
        <button type="button" onClick={() => live.stop()}>
          Stop
        </button>
      )}
      {!isRunning && isSound && (
        <button type="button" onClick={() => live.again()}>
          Run
        </button>
      )}
      {isPinned && (
        <button type="button" onClick={() => edited.pin(false)}>
          Unpin
        </button>
      )}
      <button
        type="button"
        disabled={!isSound || isAsPinned}
        title="Compare all later changes with the scenario as it is now"
        onClick={() => edited.pin(true)}
      >
        {isPinned ? 'Pin again' : 'Pin as baseline'}
      </button>
      {isRunning && (
        <progress
          aria-label="Trials done"
          {...(isCurrent && shown?.share !== undefined ? { value: shown.share } : {})}
          key={isCurrent && shown?.share !== undefined}
        />
      )}
    </header>
  );
}
