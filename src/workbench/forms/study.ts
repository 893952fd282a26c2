import { measuresOf } from '../../engine/rules/game.js';
import { isTrait } from '../../engine/rules/rule.js';
import type { Form } from '../../files/form.js';
import { child, entriesOf, itemsOf, type Tree, textOf } from '../../files/tree.js';
import { metricLabel, pathLabel } from '../../report/labels.js';
import { expectationForm } from '../../scenario/expect.js';
import { headerForm } from '../../scenario/header.js';
import { metricForm } from '../../scenario/metrics.js';
import type { MetricInfo } from '../../scenario/scenario.js';
import { traitsForm } from '../../scenario/traits/form.js';
import type { Adder, Address, AxisView, Choice, Facts, Group, Part } from '../protocol.js';
import { type Controls, choicesOf, type Described } from './controls.js';
import { written } from './draft.js';
import { isKeys } from './json.js';
import type { Orders } from './orders.js';
import { YAML_DIALECT } from './yaml-text.js';

const MOST_OWNERS = 20;

export function fields(
  controls: Controls,
  address: Address,
  form: Form,
  more: Record<string, Partial<Described>> = {},
): Part[] {
  return form.shape.declared.flatMap(({ id, field }) =>
    field ? { ...controls.control([...address, id], { ...field, ...more[id] }), label: id.replaceAll('-', ' ') } : [],
  );
}

/** What is asked, and for how long it is run. `usual` are the metrics in force where the file names none. */
export function studyParts(controls: Controls, orders: Orders, inForce: Facts['metrics']): Part[] {
  const usual = inForce.map(({ name }) => name);
  const labelOf = (name: string) => inForce.find((each) => each.name === name)?.label ?? name;
  const { root, variants } = controls.draft;
  const optional = { optional: true };
  const header = fields(controls, [], headerForm, {
    version: optional,
    seed: optional,
    precision: optional,
    trials: { type: 'printed' },
  });
  const metric = (address: Address, tree: Tree): Group => {
    const parts =
      tree.kind === 'mapping'
        ? fields(controls, address, metricForm)
        : [
            {
              ...controls.control(
                address,
                { type: 'word', meaning: 'a measure, or an expression such as guard.damage-taken >= 3' },
                tree,
              ),
              label: 'of',
              own: false,
            },
            controls.control([...address, 'title'], {
              type: 'word',
              meaning: 'the heading of its chart',
              optional: true,
            }),
          ];
    const title = textOf(child(tree, 'name') ?? child(tree, 'of') ?? tree) ?? 'Metric';
    return controls.group(address, labelOf(title), parts, {
      folded: true,
      ...(tree.kind !== 'mapping' && { problems: undefined }),
    });
  };
  const asked = itemsOf(child(root, 'metrics')).map((tree) => textOf(child(tree, 'name') ?? child(tree, 'of') ?? tree));
  const measures = measuresToAsk(controls).filter(({ value }) => !asked.includes(value));
  const metrics = orders.list(['metrics'], 'Metrics', metric, {
    label: 'Add a metric',
    options: measures,
  });
  const withUsual: Adder = {
    ...{ label: 'Add a metric', address: ['metrics'], sets: true },
    options: measures
      .filter(({ value }) => !usual.includes(value))
      .map((each) => ({ ...each, value: [...usual, each.value] })),
  };
  const expectation = (address: Address, tree: Tree): Group => {
    const parts = fields(controls, address, expectationForm, {
      metric: { offers: usual.length > 0 ? choicesOf(usual) : undefined },
    });
    const variant = controls.control([...address, 'variant'], {
      type: 'choice',
      meaning: 'the one variant that it is about',
      optional: true,
      offers: choicesOf(variants),
    });
    const where = controls.control([...address, 'where'], {
      type: 'printed',
      meaning: 'the point of the sweep that it is about',
      optional: true,
    });
    return controls.group(address, textOf(child(tree, 'metric')) ?? 'Expectation', [...parts, variant, where], {
      folded: true,
    });
  };
  const expectations = orders.list(['expect'], 'Expectations', expectation, {
    label: 'Add an expectation',
    options: inForce.map(({ name, label }) => ({ label, value: { metric: name, 'at-least': 0 } })),
  });
  return [
    controls.group(
      [],
      '',
      header.filter((part) => part.address[0] !== 'version'),
      { problems: undefined },
    ),
    child(root, 'metrics') ? metrics : { ...metrics, summary: "The game's usual ones.", adders: [withUsual] },
    variantsGroup(controls),
    { ...expectations, summary: 'Limits that "steelyard check" enforces.' },
  ];
}

function measuresToAsk({ draft, company }: Controls): Choice[] {
  const { game, root } = draft;
  if (game.rolls) return choicesOf(entriesOf(child(root, 'rolls')).map(([id]) => id));
  const sides = company.side.map(({ value }) => value);
  const choice = (info: MetricInfo) => ({ value: info.name, label: metricLabel(info), meaning: info.meaning });
  const ofSides = child(root, 'mission') ? ['wins', 'score', 'victory-points'] : ['wins', 'score'];
  const outcomes = draft.isBattle
    ? [...sides.flatMap((side) => ofSides.map((id) => `${side}.${id}`)), 'battle.draw', 'battle.rounds']
    : [];
  const owners = [
    ...company.enlisted.slice(0, MOST_OWNERS).map(({ id, count }) => ({ id, sum: count ? id : undefined })),
    ...sides.map((id) => ({ id, sum: `side ${id}` })),
  ];
  return [
    ...outcomes.map((name) => choice({ name, kind: name.endsWith('.wins') ? 'flag' : 'count' })),
    ...owners.flatMap(({ id: owner, sum }) =>
      measuresOf(game).map(({ id, kind, meaning, phrase }) => {
        const name = `${owner}.${id}`;
        return choice(
          sum
            ? { name, kind: 'count', meaning: `${meaning}, summed over ${sum}` }
            : { name, kind, meaning, phrase: phrase?.replace('{}', owner) },
        );
      }),
    ),
  ];
}

function variantsGroup(controls: Controls): Group {
  const { variants, varied } = controls.draft;
  const groups = variants.map((name) => {
    const paths = varied
      .filter(({ by }) => by === name)
      .map(({ override: { path } }) => ({
        ...controls.control(['variants', name, path], { type: 'printed', meaning: '' }),
        label: pathLabel(path),
      }));
    const summary = paths.length === 0 ? 'as the scenario has it' : undefined;
    return controls.group(['variants', name], name, paths, { summary, removable: true, folded: true });
  });
  const baseline = controls.control(['baseline'], {
    type: 'choice',
    meaning: 'the variant that the others are compared with',
    default: variants[0],
    offers: choicesOf(variants),
  });
  const summary = 'Named alternatives. To change one, choose it under "Editing", above.';
  return controls.group(
    ['variants'],
    'Variants',
    variants.length > 1 ? [{ ...baseline, spare: false }, ...groups] : groups,
    { summary },
  );
}

/** For a game that is only dice. */
export function diceParts(controls: Controls): Part[] {
  const section = (key: string, title: string, field: Described, adder: Omit<Adder, 'address'>) => {
    const entries = entriesOf(child(controls.draft.root, key));
    const children = entries.map(([id, entry]) => ({ ...controls.control([key, id], field), label: entry.key }));
    return controls.group([key], title, children, { adders: [{ ...adder, address: [key] }] });
  };
  const value: Described = { type: 'whole', meaning: 'a number that rolls can use by name', min: -1e9, max: 1e9 };
  const roll: Described = { type: 'printed', meaning: 'dice notation, such as 4d6kh3 or (hits)d6>=4' };
  return [
    section('values', 'Values', value, { label: 'Add a value', name: 'bonus', options: [{ label: '', value: 1 }] }),
    section('pools', 'Pools', roll, { label: 'Add a pool', name: 'pool', options: [{ label: '', value: '5d6' }] }),
    section('rolls', 'Rolls', roll, { label: 'Add a roll', name: 'roll', options: [{ label: '', value: '2d6' }] }),
  ];
}

export function traitsParts(controls: Controls): Part[] {
  const { game } = controls.draft;
  const { profile, enlisted } = controls.company;
  const offers = [...enlisted.map(({ id, name }) => ({ value: id, label: name })), ...profile];
  const lists = Object.values(game.weaponKeys).map(({ list }) => list);
  const traits = game.rules.filter(isTrait).filter(({ list, inert }) => lists.includes(list) && !inert);
  const tried = traits.map(({ name, summary: meaning, x }) => ({
    value: name,
    label: name,
    meaning,
    x: x && { min: x.min ?? 1, max: x.max ?? 99, meaning: x.meaning },
  }));
  const parts = fields(controls, ['traits'], traitsForm(game), {
    wielder: { offers },
    targets: { offers },
    try: { offers: tried },
  });
  return parts.map((part) =>
    part.kind === 'control' && ['weapon', 'try', 'targets'].includes(part.address[1])
      ? { ...part, spare: false, ...(part.address[1] === 'try' && { input: 'traits' as const }) }
      : part,
  );
}

export function axesOf(controls: Controls): AxisView[] {
  const { axes, merged } = controls.draft;
  return axes.map(({ name, points, pooled }) => {
    const given = written(child(child(merged, 'sweep'), name) as Tree);
    const isRange = isKeys(given) && 'from' in given && 'to' in given && !isKeys(given.from);
    const named = isKeys(given) && !isRange;
    const values = isRange
      ? `${given.from} to ${given.to}${given.step === undefined ? '' : ` by ${given.step}`}`
      : (Array.isArray(given) ? given : points.map(({ label }) => label))
          .map((each) => YAML_DIALECT.inline(each, true))
          .join(', ');
    return { name, label: pathLabel(name), values, named, pooled, problems: controls.problemsIn(['sweep', name]) };
  });
}
