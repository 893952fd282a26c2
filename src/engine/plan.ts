import type { Slot, State } from '../core/state.js';
import { Trail } from '../dice/search/trail.js';
import type { Battle } from './battle/battle.js';
import type { Combatant } from './combatant.js';
import { Faults } from './faults.js';
import type { Game } from './game.js';
import { withHouseRules } from './house/game.js';
import { compileMetric, type Metric } from './metric.js';
import type { Any } from './rule.js';
import { worldScope } from './scope.js';
import { compileScript } from './script.js';
import { Searcher } from './search/searcher.js';
import type { Seat } from './search/seat.js';
import type { Twin } from './search/twin.js';
import type { Setup } from './setup.js';
import type { Stage } from './stage.js';
import type { StepLog } from './step-log.js';
import { World } from './world.js';

/** What a trial does. */
export interface Program {
  readonly stages: readonly Stage[];
  readonly logs: readonly StepLog[];
  /** The slots that its conditions read. */
  readonly reads: readonly Slot[];
}

/** A case with everything settled that can be before the first trial. Any kind of dice can run it. */
export interface Plan extends Program {
  readonly world: World<Any>;
  readonly start: State;
  readonly metrics: readonly Metric[];
  /** Present where some side searches. */
  readonly searcher?: Searcher;
}

/** Throws a `SetupError` with every fault that it finds. */
export function compilePlan<F extends Combatant<F>>(game: Game<F>, setup: Setup): Plan {
  const plan = compileRules(game, setup);
  if (!plan.world.chooser.seat) return plan;
  const real = seated(plan);
  const searcher = new Searcher(real, () => seated(compileRules(game, setup)));
  real.seat.player = searcher;
  return { ...plan, searcher };
}

/** The slots that can change how a trial goes, and these counters beside. */
export function liveSlots({ start, world, reads }: Plan, counters: ReadonlySet<Slot> = new Set(reads)): Int32Array {
  return Int32Array.from(start.keys()).filter((slot) => counters.has(slot) || !world.layout.counters.has(slot));
}

function seated(plan: Plan): Twin {
  const { world, start } = plan;
  const [seat, live] = [world.chooser.seat as Seat, liveSlots(plan)];
  seat.trail = new Trail(start, live, seat.passSlot);
  return { battle: world.battle as Battle<Any>, seat, start, live };
}

function compileRules<F extends Combatant<F>>(plain: Game<F>, setup: Setup): Plan {
  const game: Game<F> = withHouseRules(plain, setup.houseRules);
  const faults = new Faults();
  const world = new World(game, setup);
  const fighters = setup.fighters.map((entry) => faults.attempt(entry.path, () => game.muster(entry, world)));
  faults.throwAny();
  world.enlist(fighters as F[]);
  faults.attempt([], () => world.prepare());
  faults.throwAny();
  const { program, scope } = game.rolls?.(world, faults) ?? compileTable(world, faults);
  const metrics = setup.metrics.map((entry) => compileMetric(entry, scope, faults));
  faults.attempt([], () => world.catchUp());
  faults.throwAny();
  return {
    ...program,
    logs: [...program.logs, ...world.logs],
    reads: [...program.reads, ...world.reads],
    world,
    metrics: metrics as Metric[],
    start: world.layout.start(),
  };
}

function compileTable<F extends Combatant<F>>(world: World<F>, faults: Faults) {
  const scope = worldScope(world);
  return { scope, program: world.battle?.compile(scope, faults) ?? compileScript(world, scope, faults) };
}
