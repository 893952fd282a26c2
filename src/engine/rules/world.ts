import { KEPT, once } from '../../core/once.js';
import { Layout, type Slot, type State } from '../../core/state.js';
import type { Any } from '../../core/types.js';
import { defaultsOf, type Fields, type Point, type Values } from '../../language/fields.js';
import { Crowd } from '../table/crowd.js';
import type { Token } from '../table/picture.js';
import { Spot } from '../table/spot.js';
import { Terrain } from '../table/terrain.js';
import { Attached } from './attached.js';
import { Attacher, type Attachment, type Hook } from './attachments.js';
import type { Battle } from './battle.js';
import type { Chooser } from './chooser.js';
import { Clock } from './clock.js';
import { type Card, type Combatant, inBattleOrder } from './combatant.js';
import { Faces } from './faces.js';
import type { Game } from './game.js';
import { allEffects } from './house-entry.js';
import { rerolls } from './named-roll.js';
import { type Ordered, ordersOf } from './orders.js';
import { isTrait, type Rule } from './rule.js';
import type { Setup, WeaponEntry } from './setup.js';
import { NO_STEP, StepLog } from './step-log.js';
import { gated, gateOf, notSwitchable } from './switches.js';
import { UnderWay } from './under-way.js';

const defaultKnobs = once((rule: Rule) => Object.freeze(defaultsOf(rule.knobs)));

/** One case while it is compiled: the fighters, the slots handed out so far, and the knobs in force. */
export class World<F extends Combatant<F>> {
  readonly [KEPT] = new Map();
  readonly layout = new Layout();
  /** Side ids, in the order that the file first names them. */
  readonly sides: readonly string[];
  readonly fighters: readonly F[] = [];
  /** For each rule whose knobs were asked for, the fighters they were asked for (null: for nobody in particular). */
  readonly consulted = new Map<Rule, Set<string | null>>();
  readonly terrain: Terrain;
  readonly clock = new Clock<F>(this.layout);
  /** Absent from a script. */
  readonly battle: Battle<F> | undefined;
  readonly chooser: Chooser<F>;
  /** Absent from a case with no house rules. */
  readonly underWay: UnderWay<F> | undefined;
  /** Each gives what some rule has on the table, for a picture of it. */
  readonly markers: ((state: State) => Token[])[] = [];
  /** Logs of things that are no step, but can be skipped. */
  readonly logs: StepLog[] = [];
  /** The slots that house rules read. The exact solver must keep the counters among them. */
  readonly reads: Slot[] = [];

  /** The state before the first step. It is set once everything is compiled. */
  start!: State;
  /** While an estimate is worked out, nobody chooses anything. */
  isSupposing = false;

  private readonly ordered: ReadonlyMap<string, readonly Ordered[]>;
  private readonly used: readonly Rule[];
  private readonly putOff: (() => void)[] = [];
  private asking: readonly F[] = [];
  private readonly putLast: (() => void)[] = [];
  private readonly attachments = once((bearer: F) => once((card: Card) => this.attach(bearer, card)));

  constructor(
    readonly game: Game<F>,
    readonly setup: Setup,
    /** What runs its battle and makes its choices is built on top of the rules, so it is handed in. */
    make: { chooser(world: World<F>): Chooser<F>; battle(world: World<F>): Battle<F> | undefined },
  ) {
    this.sides = [...new Set(setup.fighters.map(({ side }) => side))];
    this.chooser = make.chooser(this);
    this.underWay = game.houseRules && new UnderWay(this);
    this.ordered = ordersOf(setup, game.rules);
    this.used = game.rules.filter((rule) => this.uses(rule));
    this.terrain = new Terrain(this.layout, setup.terrain ?? [], setup.mission?.table);
    this.battle = make.battle(this);
  }

  /** Called once, with every fighter in file order. */
  enlist(fighters: readonly F[]): void {
    (this.fighters as F[]).push(...fighters);
    const enemyCrowd: Crowd<F>[] = [];
    const order = this.battle ? inBattleOrder(fighters) : fighters;
    for (const fighter of fighters) {
      for (const other of order) {
        if (other === fighter) continue;
        fighter.others.push(other);
        (other.side === fighter.side ? fighter.friends : fighter.enemies).push(other);
      }
      enemyCrowd[fighter.side] ??= new Crowd(fighter.enemies);
      fighter.enemyCrowd = enemyCrowd[fighter.side];
      fighter.friendCrowd = new Crowd(fighter.friends);
    }
  }

  /** Sets up the lasting effects of the rules in use. */
  prepare(): void {
    for (const rule of this.used) rule.prepare?.(this);
    if (this.game.houseRules) for (const fighter of this.fighters) this.attached(fighter);
    this.catchUp();
  }

  /** For an attachment, which is made before everyone is mustered: `value` is there by the first trial. */
  later<T>(make: () => T): { readonly value: T } {
    const made = {} as { value: T };
    this.putOff.push(() => {
      made.value = make();
    });
    return made;
  }

  /** For plays, which can be made only once the turns of a battle are. */
  lastly(make: () => void): void {
    this.putLast.push(make);
  }

  /** One thing for each fighter, by its index. */
  byFighter<T>(make: (fighter: F) => T): readonly T[] {
    return this.fighters.map((fighter) => make(fighter));
  }

  /** Does some work as if the terrain gave this cover everywhere. */
  suppose(cover: number, work: () => void): void {
    const [wasSupposing, outer] = [this.isSupposing, this.terrain.supposedCover];
    this.isSupposing = true;
    this.terrain.supposedCover = cover;
    try {
      work();
    } finally {
      this.isSupposing = wasSupposing;
      this.terrain.supposedCover = outer;
    }
  }

  /** Runs what `later` has queued. */
  catchUp(): void {
    for (let make = this.putOff.shift(); make; make = this.putOff.shift()) make();
  }

  /** Runs what `later` and `lastly` have queued, and refuses a switch of a rule that was looked up once and for all. */
  finishRules(): void {
    for (this.catchUp(); this.putLast.length > 0; this.catchUp()) this.putLast.shift()?.();
    const cards = this.game.switches?.size ? this.fighters.flatMap((fighter) => [fighter, ...fighter.weapons]) : [];
    const settled = this.game.rules.find(
      ({ id }) => this.game.switches?.has(id) && cards.some(({ lookedFor }) => lookedFor.has(id)),
    );
    if (settled) throw notSwitchable(settled.name);
  }

  /** The steps, or the lines of tactics, that name the rule. */
  orders(rule: Rule): readonly Ordered[] {
    return this.ordered.get(rule.id) ?? [];
  }

  uses(rule: Rule): boolean {
    return rule.isInPlay?.(this.setup) ?? this.ordered.has(rule.id);
  }

  /** Whether a house rule reads this, one of the game's readings. Otherwise the sequence need not keep it. */
  watches(reading: string): boolean {
    return this.game.houseRules?.some(({ readings }) => readings.includes(reading)) ?? false;
  }

  /** What a roll's dice last showed. Undefined unless a house rule reads that. */
  readonly facesOf = once((hook: Hook): Faces | undefined => {
    const ends = this.watches(hook.id) ? this.facesRange(hook) : [];
    const faces = ends.length > 0 ? new Faces(this.layout, Math.min(...ends), Math.max(...ends)) : undefined;
    if (faces) this.underWay?.clearings.push(faces.clear);
    return faces;
  });

  /** The lowest and highest faces that a roll can show, for each way in which it is made. */
  facesRange(hook: Hook): number[] {
    // A fighter may make its rolls while it is mustered.
    const fighters = this.fighters.length > 0 ? this.fighters : this.asking;
    if (!hook.ofRule) return fighters.flatMap((fighter) => this.game.house?.faces?.(hook, fighter) ?? []);
    return allEffects(this.game.houseRules?.flatMap((entry) => [...entry.before, ...entry.do]) ?? []).flatMap(
      (effect) => (effect.verb === 'roll' && effect.id === hook.id ? [effect.added, effect.added * effect.sides] : []),
    );
  }

  log(label: string): StepLog {
    const log = new StepLog(NO_STEP, label);
    this.logs.push(log);
    return log;
  }

  fighter(id: string): F {
    const fighter = this.fighters.find((each) => each.id === id);
    if (!fighter) throw new Error(`No fighter has the id ${id}.`);
    return fighter;
  }

  weaponEntry(id: string): WeaponEntry<Any> {
    const entry = this.setup.weapons.find((each) => each.id === id);
    if (!entry) throw new Error(`No weapon has the id ${id}.`);
    return entry;
  }

  /** A rule's knobs as the scenario sets them, and then as this fighter's own `rules:` do. */
  knobs<K extends Fields>(rule: Rule<K>, fighter?: Combatant<F>): Values<K> {
    if (!this.consulted.has(rule)) this.consulted.set(rule, new Set());
    this.consulted.get(rule)?.add(fighter?.id ?? null);
    const [shared, own] = [this.setup.rules[rule.id], fighter?.entry.rules[rule.id]];
    return (shared || own ? { ...defaultKnobs(rule), ...shared, ...own } : defaultKnobs(rule)) as Values<K>;
  }

  /** What the fighter's own traits attach, and then the weapon's. Each trait attaches once, however often it is asked. */
  attached(fighter: F, weapon?: Card): Attached {
    this.asking = [fighter];
    const of = this.attachments(fighter);
    const rerollsComeFirst = () => this.knobs(rerolls, fighter).judged === 'before-modifiers';
    return new Attached(weapon ? [...of(fighter), ...of(weapon)] : of(fighter), rerollsComeFirst, this.facesOf);
  }

  /** A point or marker on the table. */
  spot(at: Point = [0, 0], radius = 0): Spot {
    return new Spot(this.layout, at, radius);
  }

  /** A spot for trying out a place. Put it somewhere before each use: it does not keep its place across a roll. */
  probe(radius = 0): Spot {
    const first = this.layout.size;
    const probe = this.spot([0, 0], radius);
    for (let slot = first; slot < this.layout.size; slot++) this.layout.counters.add(slot);
    return probe;
  }

  private attach(bearer: F, card: Card): Attachment[] {
    const attachments: Attachment[] = [];
    const weapon = (card === bearer ? undefined : card) as Card;
    const attacher = (rule: Rule) => new Attacher(bearer, weapon, rule.name, attachments);
    const granted = [...(this.game.switches ?? [])].flatMap(([id, { grant, x = 0 }]) =>
      grant && grant.ofFighter === !weapon && !card.traits.some((use) => use.id === id) ? { id, x } : [],
    );
    for (const { id, x } of [...card.traits, ...granted]) {
      const rule = this.game.rules.filter(isTrait).find((each) => each.id === id);
      if (!rule) throw new Error(`No trait has the id ${id}.`);
      const first = attachments.length;
      rule.attach?.(attacher(rule), x, this.knobs(rule, bearer));
      const gate = rule.attach && gateOf(rule, bearer, card);
      if (gate) attachments.push(...attachments.splice(first).map((each) => gated(each, gate)));
    }
    for (const rule of this.used) {
      (weapon ? rule.attachToWeapons : rule.attachToFighters)?.(attacher(rule), this.knobs(rule, bearer));
    }
    return attachments;
  }
}
