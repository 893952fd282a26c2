import type { Problem } from '../../core/errors.js';
import { READY_MISSIONS } from '../../engine/battle/ready-missions.js';
import { compilePlan } from '../../engine/plan.js';
import type { Rule, RuleKind } from '../../engine/rules/rule.js';
import type { Setup } from '../../engine/rules/setup.js';
import { child, textOf } from '../../files/tree.js';
import { metricLabel, pathLabel } from '../../report/labels.js';
import type { GameOptions } from '../../scenario/game-of.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Unsaved } from '../../studies/common/inputs.js';
import { pointName } from '../../studies/common/pick-case.js';
import type { Change, Checked, Facts, Outline, Ways } from '../protocol.js';
import { fighterParts, weaponParts } from './cards.js';
import { companyOf } from './company.js';
import { Controls } from './controls.js';
import type { Draft } from './draft.js';
import { Editing } from './editing.js';
import { missionParts } from './mission.js';
import { Orders } from './orders.js';
import { houseParts, knobParts } from './rules.js';
import { axesOf, diceParts, studyParts, traitsParts } from './study.js';
import { tableOf, terrainParts } from './table.js';
import { Tactics } from './tactics.js';

const KINDS: readonly RuleKind[] = ['reaction', 'action', 'trait', 'phase', 'core'];

/** Makes the changes, and gives the text that results with its problems and its forms. */
export async function readForms(
  start: Unsaved,
  variant: string | undefined,
  changes: readonly (Change | Ways)[],
  options: GameOptions = {},
): Promise<Checked> {
  let editing = await Editing.of(start, variant, options);
  const lost = new Set<string>();
  for (const change of changes) {
    const before = editing.draft as Draft;
    editing = await editing.with(change);
    const parts = change.op === 'try' ? change.ways.flat() : [change];
    if (editing.draft && parts.some((part) => part.op === 'remove' && part.address[0] !== 'variants'))
      for (const each of lostSettings(before, editing.draft)) lost.add(each);
  }
  const notice =
    lost.size > 0 ? `That also took away ${[...lost].join(', and ')}. Undo brings it all back.` : undefined;
  const {
    draft,
    input: { file, text },
  } = editing;
  const { scenario, problems } = await editing.read();
  const facts = scenario && factsOf(scenario);
  const setup = scenario?.cases.find(
    (each) => each.variant === (draft?.variant ?? scenario.baseline) && each.setups.length > 0,
  )?.setups[0];
  const placed = (problem: Problem) => ({ ...problem, file: problem.file === file ? undefined : problem.file });
  return {
    text,
    problems: problems.map(placed),
    outline: draft && outlineOf(draft, problems, facts, setup),
    facts,
    notice,
  };
}

/** A variant that has lost its setting still runs, and would seem to show that the setting makes no difference. */
function lostSettings(before: Draft, after: Draft): string[] {
  const countIn = ({ varied }: Draft, name: string) => varied.filter(({ by }) => by === name).length;
  const variants = before.variants.filter(
    (name) => name !== before.variant && countIn(after, name) < countIn(before, name),
  );
  return [
    ...(variants.length > 0 ? [`what ${variants.map((name) => `"${name}"`).join(' and ')} set in it`] : []),
    ...(after.swept.length < before.swept.length ? ['what was swept in it'] : []),
  ];
}

function factsOf({ game, cases, variants, metrics, baseline, axes }: Scenario): Facts {
  const legal = cases.filter(({ illegal }) => illegal === undefined);
  // The ends of each variant's sweep stand for the rest.
  const sample = variants.flatMap((name) => {
    const own = legal.filter(({ variant }) => variant === name);
    return [...new Set([...own.slice(0, 1), ...own.slice(-1)])];
  });
  const consulted = sample.map(({ setups }) => [...compilePlan(game, setups[0]).world.consulted.keys()]);
  const rules = consulted.flat();
  const usual = new Set(
    sample.flatMap(({ variant }, place) => (variant === baseline ? consulted[place].map(({ id }) => id) : [])),
  );
  // A study is most often of a house rule, or else of what its baseline does not use.
  const uses = (rule: Rule) => rules.filter(({ id }) => id === rule.id).length;
  const rank = (rule: Rule) =>
    !game.rules.some(({ id }) => id === rule.id)
      ? 0
      : !usual.has(rule.id)
        ? 1
        : uses(rule) < sample.length
          ? 2
          : KINDS.indexOf(rule.kind) + 3;
  const inPlay = [...new Set(rules)].sort((one, other) => rank(one) - rank(other)).map(({ id }) => id);
  return {
    ...{
      inPlay: [...new Set(inPlay)],
      metrics: metrics.map((each) => ({ name: each.name, label: metricLabel(each), kind: each.kind })),
      baseline,
    },
    axes: axes.map(({ name, values }) => ({ name, label: pathLabel(name), values: values.map(pointName) })),
  };
}

function outlineOf(
  draft: Draft,
  problems: readonly Problem[],
  facts: Facts | undefined,
  setup: Setup | undefined,
): Outline {
  const { game, root, variants, variant, isBattle } = draft;
  const controls = new Controls(draft, companyOf(draft), problems);
  const orders = new Orders(controls);
  const study = {
    id: 'study',
    title: 'Study',
    parts: studyParts(controls, orders, facts?.metrics ?? []),
  };
  const common = {
    game: game.name,
    title: textOf(child(root, 'title')),
    variants: [...variants],
    variant,
    axes: axesOf(controls),
  };
  if (game.rolls) return { ...common, sections: [{ id: 'dice', title: 'Dice', parts: diceParts(controls) }, study] };
  const table = tableOf(controls, setup);
  const mission = game.battle ? missionParts(controls, orders) : [];
  return {
    ...common,
    sections: [
      { id: 'rules', title: 'Rules', parts: [...knobParts(controls), ...houseParts(controls, orders)] },
      { id: 'fighters', title: 'Fighters', parts: fighterParts(controls) },
      { id: 'weapons', title: 'Weapons', parts: weaponParts(controls) },
      { id: 'table', title: 'Table', parts: [...mission, ...terrainParts(controls, orders, table)] },
      {
        id: 'orders',
        title: isBattle ? 'Tactics' : 'Steps',
        parts: orders.parts(() => new Tactics(controls, orders).parts()),
      },
      study,
    ],
    table,
    missions: game.battle && [...Object.keys(READY_MISSIONS), 'none'],
    traits: game.battle && traitsParts(controls),
    hasTraits: child(root, 'traits') !== undefined,
    sides: isBattle ? controls.company.side.map(({ value }) => value) : undefined,
  };
}
