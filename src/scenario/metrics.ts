import { LIMITS } from '../core/limits.js';
import type { Game } from '../engine/rules/game.js';
import type { MetricEntry, Setup } from '../engine/rules/setup.js';
import type { Metric } from '../engine/script/metric.js';
import { hasProperty } from '../engine/script/scope.js';
import { Form, settle } from '../files/form.js';
import type { Report } from '../files/problems.js';
import { conform } from '../files/shape.js';
import { itemsOf, type Mapping, type Tree, textOf } from '../files/tree.js';
import { text } from './header.js';
import type { MetricInfo } from './scenario.js';
import { flatten } from './steps.js';

export const metricForm = new Form('a key of a metric', {
  of: text('the expression to measure'),
  name: { ...text('its name in results'), optional: true },
  title: { ...text('the heading of its chart'), optional: true },
  given: { ...text('the condition that a trial must meet to count'), optional: true },
  per: { ...text('the expression to divide by'), optional: true },
});

/** `metrics:` as a list, in which each entry's path can be followed. */
export function metricList(tree: Tree, report: Report): Tree {
  const settled = settle(tree, report);
  if (settled.kind === 'broken') return settled;
  const items = itemsOf(settled).map((item) =>
    item.kind === 'mapping' ? conform(item, metricForm.shape, report) : item,
  );
  if (items.length === 0) report(tree.place, '"metrics" is empty. List some, or leave it out to get the usual ones.');
  if (items.length > LIMITS.metrics)
    report(tree.place, `There are more than ${LIMITS.metrics} metrics, which is the limit.`);
  return { kind: 'list', items: items.slice(0, LIMITS.metrics), place: tree.place };
}

/** Gives undefined in the place of a metric that cannot be read. */
export function readMetrics(game: Game, list: Tree, report: Report): (MetricEntry | undefined)[] {
  if (list.kind !== 'list') return [undefined];
  const names = new Set<string>();
  return list.items.map((item, index) => {
    const metric = readMetric(item, report);
    if (!metric) return undefined;
    if (names.has(metric.name)) report(item.place, `Two metrics are called "${metric.name}".`);
    names.add(metric.name);
    return inHalves(game, { ...metric, path: ['metrics', index] });
  });
}

/** A metric is a whole number, and a score comes in halves. So it is counted in those, as a ratio. */
function inHalves(game: Game, metric: MetricEntry): MetricEntry {
  const isScore = /^[^\s()+*/<>=]+\.score$/i.test(metric.of.trim()) && !hasProperty(game, 'score');
  if (!isScore) return metric;
  return { ...metric, of: `round(2 * ${metric.of})`, per: metric.per === undefined ? '2' : `2 * (${metric.per})` };
}

function readMetric(item: Tree, report: Report): Omit<MetricEntry, 'path'> | undefined {
  if (item.kind !== 'mapping') {
    const of = textOf(item)?.trim();
    if (!of && item.kind !== 'broken') report(item.place, 'A metric is an expression, or a set of keys with "of".');
    return of ? { name: of, of } : undefined;
  }
  const metric = metricForm.read(item as Mapping, { report, owner: 'A metric' });
  if (!metric) return undefined;
  const { of, per, given } = metric;
  return { ...metric, name: metric.name ?? `${of}${per ? ` per ${per}` : ''}${given ? ` given ${given}` : ''}` };
}

type Table = Pick<Setup, 'fighters' | 'steps' | 'rolls' | 'battle' | 'mission'>;

/** The game's usual measures of who acts and whom they act on. Where that differs between cases, of their side. */
export function defaultMetrics(game: Game, setups: readonly Table[]): MetricEntry[] {
  if (setups.length === 0) return [];
  if (game.rolls) {
    const ids = setups.map(({ rolls = [] }) => rolls.map(({ id }) => id));
    return entriesFor(ids[0].filter((id) => ids.every((each) => each.includes(id))));
  }
  if (game.battle && setups.some(({ battle }) => battle)) {
    const sides = [...new Set(setups[0].fighters.map(({ side }) => side))];
    const ofSides = (measure: string) => sides.map((side) => `${side}.${measure}`);
    const outcome = setups.every(({ battle }) => battle)
      ? [...ofSides('wins'), 'battle.draw', 'battle.cut-off', 'battle.rounds']
      : [];
    const scores =
      outcome.length > 0 && setups.some(({ mission }) => mission)
        ? [`${sides[0]}.score`, ...ofSides('victory-points')]
        : [];
    const names = [...outcome, ...scores, ...['survivors', ...game.battle.defaultMeasures].flatMap(ofSides)];
    return entriesFor(names).map((metric) => inHalves(game, metric));
  }
  const leads = setups.map(leadsOf);
  const ownerIn = (role: 'actor' | 'target') => {
    const chosen = leads.flatMap((lead) => lead[role] ?? []);
    const id = chosen[0]?.id;
    const steady = chosen.every((each) => each.id === id);
    if (steady && setups.every(({ fighters }) => fighters.some((each) => each.id === id))) return id;
    const own = leads[0].actor.side;
    const sides = [...chosen, ...setups[0].fighters.filter(({ side }) => side !== own)].map(({ side }) => side);
    return [...new Set(sides)].find((side) =>
      setups.every(({ fighters }) => fighters.some((each) => each.side === side)),
    );
  };
  const names = (['target', 'actor'] as const).flatMap((role) => {
    const owner = ownerIn(role);
    return owner === undefined ? [] : game.defaultMeasures[role].map((measure) => `${owner}.${measure}`);
  });
  return entriesFor(names);
}

function entriesFor(names: readonly string[]): MetricEntry[] {
  return [...new Set(names)].map((name) => ({ path: [], name, of: name }));
}

function leadsOf({ fighters, steps }: Table) {
  const acts = flatten(steps).filter(({ actor }) => actor !== undefined);
  const aimed = acts.filter(({ options }) => typeof options.target === 'string');
  const lead = aimed.find(({ actor }) => actor === acts[0].actor) ?? aimed[0] ?? acts[0];
  return {
    actor: fighters.find(({ id }) => id === lead?.actor) ?? fighters[0],
    target: fighters.find(({ id }) => id === lead?.options.target),
  };
}

/** What a metric is, from one more case. A side's flag is a count once any case gives the side two fighters. */
export function describeMetric(entry: MetricEntry, { of, per }: Metric, earlier: MetricInfo | undefined): MetricInfo {
  const kind = per ? 'ratio' : of.kind === 'flag' ? 'flag' : 'count';
  if (earlier && (earlier.kind === kind || kind === 'flag')) {
    // A roll's meaning is its notation, which a variant may change.
    const { meaning, ...rest } = earlier;
    return meaning === undefined || meaning === of.meaning ? earlier : rest;
  }
  const info: MetricInfo = { name: entry.name, kind };
  if (of.meaning && !per) info.meaning = of.meaning;
  if (of.phrase && kind === 'flag') info.phrase = of.phrase;
  if (entry.title) info.title = entry.title;
  if (entry.given) info.given = entry.given;
  return info;
}
