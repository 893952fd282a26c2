import { useSignal } from '@preact/signals';
import { Parts } from '../forms/group.js';

import { among, Frame, type Props, plainly, pointOf, Question } from './study-form.js';

export function TraitsStudy({ edited, study }: Props) {
  const folds = useSignal<ReadonlyMap<string, boolean>>(new Map());
  const parts = edited.outline.value?.traits;
  if (!parts) return <p class="empty">Traits are weighed in battles, and this game has none.</p>;
  const hasSettings = edited.outline.value?.hasTraits;
  const hasNoneToTry = parts.some(
    (part) => part.kind === 'control' && part.input === 'traits' && part.choices?.length === 0,
  );
  if (hasNoneToTry && !hasSettings)
    return <p class="empty">This game's weapons have no traits to weigh. A house rule, under Rules, can add one.</p>;
  const run = () => {
    if (!hasSettings) void edited.change({ op: 'set', address: ['traits'], value: {} });
    void study.run({ command: 'traits' });
  };
  // A mistake in these settings stops the odds too.
  const clear = hasSettings && (
    <button type="button" onClick={() => edited.change({ op: 'remove', address: ['traits'] })}>
      Take these settings out
    </button>
  );
  return (
    <Frame {...{ edited, study }} verb="Weigh the traits" onRun={run} after={clear}>
      <p>
        What is each trait worth on a weapon? It is tried alone and in pairs, against a panel of targets. These settings
        are saved with the scenario.
      </p>
      <Parts {...{ edited, folds, parts }} />
    </Frame>
  );
}

/** The questions that pick a side and one case of a battle, and their answers. Undefined for a script. */
function sideAndCase({ edited, study }: Props) {
  const { sides, variants = [] } = edited.outline.value ?? {};
  if (!sides) return undefined;
  const answers = study.answers.value;
  const side = among(answers.side, ['', ...sides]);
  const variant = among(answers.variant, variants, edited.facts.value?.baseline);
  const point = pointOf(study, edited.facts.value?.axes ?? []);
  const questions = (
    <>
      <Question study={study} name="side" label="Side" value={side} options={[['', 'both'], ...plainly(sides)]} />
      {variants.length > 1 && (
        <Question study={study} name="variant" label="Variant" value={variant} options={plainly(variants)} />
      )}
      {point.questions}
    </>
  );
  return { questions, asked: { side: side || undefined, variant, at: point.at } };
}

function NoBattle({ edited }: Pick<Props, 'edited'>) {
  const advice = edited.outline.value?.missions
    ? 'Choose "Fight a whole battle instead" under Steps.'
    : 'This game has none.';
  return <p class="empty">This is measured in a battle. {advice}</p>;
}

const BY_SIZE = 'by the size of the fight';

export function WorthStudy({ edited, study }: Props) {
  const picked = sideAndCase({ edited, study });
  if (!picked) return <NoBattle edited={edited} />;
  const { trials = '', only = '' } = study.answers.value;
  const named = only.split(',').flatMap((name) => name.trim() || []);
  const run = () =>
    study.run({
      ...{ command: 'worth', ...picked.asked },
      ...{ trials: trials.trim() || undefined, only: named.length > 0 ? named : undefined },
    });
  return (
    <Frame {...{ edited, study }} verb="Weigh the actions" onRun={run}>
      <p>
        What is each action and reaction worth to a side that uses it well? A duel takes seconds, and a large fight
        minutes.
      </p>
      <div class="questions">
        {picked.questions}
        <Question study={study} name="only" label="Only these" value={only} hint="all; or names, with commas" />
        <Question study={study} name="trials" label="Battles a comparison" value={trials} hint={BY_SIZE} />
      </div>
    </Frame>
  );
}

export function LearnStudy({ edited, study }: Props) {
  const picked = sideAndCase({ edited, study });
  if (!picked) return <NoBattle edited={edited} />;
  const { battles = '' } = study.answers.value;
  const run = () => study.run({ command: 'learn', ...picked.asked, battles: battles.trim() || undefined });
  return (
    <Frame {...{ edited, study }} verb="Train the sides" onRun={run}>
      <p>
        How much of this result is the play? Each side trains on this very battle, and says what it now does otherwise.
      </p>
      <div class="questions">
        {picked.questions}
        <Question study={study} name="battles" label="Battles a training" value={battles} hint={BY_SIZE} />
      </div>
    </Frame>
  );
}

export function PriceStudy({ edited, study }: Props) {
  const missions = edited.outline.value?.missions;
  if (!missions) return <NoBattle edited={edited} />;
  const {
    points = '1000',
    mission = '',
    faction = '',
    leader = '',
    maxFighters = '',
    battles = '',
  } = study.answers.value;
  const given = Object.entries({ mission, faction, leader, maxFighters, battles }).filter(
    ([, text]) => text.trim() !== '',
  );
  const options = missions.map((name) => [name, name.replaceAll('-', ' ')] as const);
  return (
    <Frame
      {...{ edited, study }}
      verb="Find fair prices"
      onRun={() => study.run({ command: 'price', points, ...Object.fromEntries(given) })}
    >
      <p>
        What should each fighter cost, with its weapons? Forces are drafted from the scenario's profiles and
        spreadsheets, or else from the game's ready fighters, and fight under its rules. It takes a minute or more.
      </p>
      <div class="questions">
        <Question study={study} name="points" label="Points a force" value={points} />
        <Question
          study={study}
          name="mission"
          label="Mission"
          value={mission}
          options={[['', "the scenario's, or else all"], ...options]}
        />
        <Question study={study} name="faction" label="Only this faction" value={faction} hint="all" />
        <Question study={study} name="leader" label="Leader's name or keyword" value={leader} hint="none is needed" />
        <Question study={study} name="maxFighters" label="Most fighters a force" value={maxFighters} hint="no limit" />
        <Question
          study={study}
          name="battles"
          label="Battles in all"
          value={battles}
          hint="by the size of the roster"
        />
      </div>
    </Frame>
  );
}
