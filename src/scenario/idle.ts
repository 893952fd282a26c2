import { isDeepStrictEqual } from 'node:util';
import type { Problem } from '../core/errors.js';
import { isCarried } from '../engine/house/game.js';
import { compilePlan } from '../engine/plan.js';
import type { Game } from '../engine/rules/game.js';
import type { Setup } from '../engine/rules/setup.js';
import type { Report } from '../files/problems.js';
import { child, entriesOf, type Mapping, type Tree } from '../files/tree.js';
import { SetupError } from '../language/faults.js';
import type { Expansion } from './expand.js';
import { covers, lineOf, type Written } from './overrides.js';
import type { Draft } from './setups.js';
import type { Grid } from './sweep.js';

/** The sections in which a path may bring in a new name, with what would have to use it. */
const USERS: Readonly<Record<string, string>> = {
  weapons: 'fighter or step',
  profiles: 'fighter or step',
  'house-rules': 'fighter or weapon',
  values: 'roll or metric',
  pools: 'roll or metric',
  rolls: 'other roll or metric',
};

/** One case, as far as it tells which settings reach anything. */
interface Read extends Pick<Expansion, 'root' | 'written' | 'set'>, Pick<Draft, 'cards' | 'resolved'> {
  readonly setup: Setup;
}

/** Finds the overrides that change nothing, and so would pass for "makes no difference". */
export class IdleOverrides {
  /** By the line that gives it, which the points of an axis share. Null once some case has used it. */
  private readonly unused = new Map<string, Written | null>();
  private readonly overruled = new Map<string, Problem>();
  /** Those of `unused` whose card is used, though not the value that they set. */
  private readonly hidden = new Set<string>();
  private readonly setups: Setup[] = [];

  /** Without `metrics` in the file, every roll is measured. */
  constructor(
    private readonly game: Game,
    private readonly hasOwnMetrics: boolean,
  ) {}

  /** Cases come in the order of expansion. */
  add(read: Read): void {
    this.setups.push(read.setup);
    for (const each of [...read.written, ...read.set]) {
      if (!Object.hasOwn(USERS, each.address[0]) || each.address.length < 2) continue;
      const key = lineOf(each.override);
      if (this.unused.get(key) === null) continue;
      const isUsed = this.isUsed(each, read);
      const isLost = isUsed && isHidden(each, read);
      if (isLost) this.hidden.add(key);
      this.unused.set(key, isUsed && !isLost ? null : each);
    }
    for (const earlier of read.written) {
      const setting = read.set.find((each) => covers(each, earlier));
      if (!setting) continue;
      const { path, place } = earlier.override;
      const message = `--set ${setting.override.path} replaces what the variants or the sweep give ${path}, in every case.`;
      this.overruled.set(path, { ...place, message });
    }
  }

  /** A new name that nothing uses is a slip of the pen, and so is reported as an error. A house trait may be a draft. */
  settle({ axes }: Grid, report: Report): Problem[] {
    const idle = new Map<string, Problem[]>();
    let stride = 1;
    for (const { name, points, place } of axes.toReversed()) {
      const onFirstPoint = (index: number) => Math.floor(index / stride) % points.length === 0;
      const isIdle = this.setups.every(
        (setup, index) => onFirstPoint(index) || isDeepStrictEqual(setup, this.setups[index - stride]),
      );
      if (isIdle && points.length > 1)
        idle.set(name, [{ ...place, message: `Sweeping ${name} changes nothing: all its cases are the same.` }]);
      stride *= points.length;
    }
    const unused = [...this.unused.values()].filter((each) => each !== null);
    for (const { override } of unused) idle.set(override.path, []);
    for (const each of unused) {
      const { override, address, added } = each;
      const { path, place } = override;
      const card = `${address[0]}.${address[1]}`;
      const isLost = this.hidden.has(lineOf(each.override));
      const cause = isLost
        ? `all that use ${card} give their own ${address[2]}`
        : `no ${USERS[address[0]]} uses ${card}`;
      if (added && !isLost && address[0] !== 'house-rules')
        report(place, `Cannot set ${path}. It names nothing in the scenario, and ${cause}.`, added.near);
      else idle.get(path)?.push({ ...place, message: `Setting ${path} changes nothing: where it is set, ${cause}.` });
    }
    for (const [path, problem] of this.overruled) idle.set(path, [problem]);
    return [...idle.values()].flat();
  }

  private isUsed({ address: [section, id], added, removes }: Written, { setup, cards }: Read): boolean {
    if (removes) return true;
    if (section === 'house-rules')
      return !setup.houseRules?.some((rule) => rule.id === id && rule.kind === 'trait') || isCarried(id, setup);
    if (section !== 'values' && section !== 'pools' && section !== 'rolls') return cards.includes(`${section}.${id}`);
    // A misspelt roll would be measured as a new one, which is no sign that it was meant.
    const metrics = added?.near && !this.hasOwnMetrics ? [] : setup.metrics;
    // Only the compiler knows where one name ends and the next begins.
    try {
      compilePlan(this.game, { ...setup, metrics, [section]: setup[section]?.filter((each) => each.id !== id) });
      return false;
    } catch (error) {
      if (error instanceof SetupError) return true;
      throw error;
    }
  }
}

/** Whether it sets a value on a card that is given afresh wherever the card is used. */
function isHidden({ address }: Written, { root, resolved }: Read): boolean {
  if (address.length !== 3 || (address[0] !== 'profiles' && address[0] !== 'weapons')) return false;
  const value = address.reduce<Tree | undefined>(child, root);
  if (value?.kind !== 'scalar' || address[2] === 'profile') return false;
  return !resolved.some((card) => child(card, address[2]) === value);
}

/** Variants that set nothing, beside a baseline that sets nothing either. Whatever is asked of one is only the baseline's. */
export function emptyVariants(root: Mapping, { variants, baseline }: Grid): Problem[] {
  const empty = variants.filter(({ overrides }) => overrides.length === 0).map(({ label }) => label);
  if (!empty.includes(baseline)) return [];
  return entriesOf(child(root, 'variants')).flatMap(([, { key, place }]) =>
    key !== baseline && empty.includes(key)
      ? { ...place, message: `The variant "${key}" sets nothing, so it is only "${baseline}" again.` }
      : [],
  );
}
