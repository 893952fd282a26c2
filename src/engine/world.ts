import { once } from '../core/once.js';
import { Layout, type State } from '../core/state.js';
import { Attached, Attacher, type Attachment } from './attachments.js';
import { Battle } from './battle/battle.js';
import { Chooser } from './battle/chooser.js';
import { Clock } from './clock.js';
import type { Card, Combatant } from './combatant.js';
import { defaultsOf, type Fields, type Point, type Values } from './fields.js';
import type { Game } from './game.js';
import { type Any, isTrait, type Rule } from './rule.js';
import type { Setup, WeaponEntry } from './setup.js';
import { Crowd } from './table/crowd.js';
import type { Marker } from './table/picture.js';
import { Spot } from './table/spot.js';
import { Terrain } from './table/terrain.js';

const defaultKnobs = once((rule: Rule) => defaultsOf(rule.knobs));

/** One case while it is compiled: the fighters, the slots handed out so far, and the knobs in force. */
export class World<F extends Combatant<F>> {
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
  readonly chooser: Chooser<F> = new Chooser(this);
  /** Each gives what some rule has on the table, for a picture of it. */
  readonly markers: ((state: State) => Marker[])[] = [];
  private readonly attachments = once((bearer: F) => once((card: Card) => this.attach(bearer, card)));

  constructor(
    readonly game: Game<F>,
    readonly setup: Setup,
  ) {
    this.sides = [...new Set(setup.fighters.map(({ side }) => side))];
    this.terrain = new Terrain(this.layout, setup.terrain ?? []);
    this.battle = setup.battle && game.battle && new Battle(this, setup.battle, game.battle);
  }

  /** Called once, with every fighter in file order. */
  enlist(fighters: readonly F[]): void {
    (this.fighters as F[]).push(...fighters);
    const foes: Crowd<F>[] = [];
    for (const fighter of fighters) {
      for (const other of fighters) {
        if (other === fighter) continue;
        fighter.others.push(other);
        (other.side === fighter.side ? fighter.friends : fighter.enemies).push(other);
      }
      foes[fighter.side] ??= new Crowd(fighter.enemies);
      fighter.foes = foes[fighter.side];
      fighter.allies = new Crowd(fighter.friends);
    }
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
    const askers = this.consulted.get(rule) ?? new Set();
    this.consulted.set(rule, askers.add(fighter?.id ?? null));
    return { ...defaultKnobs(rule), ...this.setup.rules[rule.id], ...fighter?.entry.rules[rule.id] } as Values<K>;
  }

  /** What the fighter's own traits attach, and then the weapon's. Each trait attaches once, however often it is asked. */
  attached(fighter: F, weapon?: Card): Attached {
    const of = this.attachments(fighter);
    return new Attached(weapon ? [...of(fighter), ...of(weapon)] : of(fighter));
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
    for (const { id, x } of card.traits) {
      const rule = this.game.rules.filter(isTrait).find((each) => each.id === id);
      if (!rule) throw new Error(`No trait has the id ${id}.`);
      const weapon = (card === bearer ? undefined : card) as Card;
      rule.attach?.(new Attacher(bearer, weapon, rule.name, attachments), x, this.knobs(rule, bearer));
    }
    return attachments;
  }
}
