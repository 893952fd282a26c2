import { LIMITS } from '../core/limits.js';
import { once } from '../core/once.js';
import { shown } from '../core/printed.js';
import { type Report, unknown } from '../files/problems.js';
import { findName, merge, type Named } from '../files/shape.js';
import { BROKEN, child, type Entry, entriesOf, type Tree, textOf, toJson } from '../files/tree.js';

/** One case's weapons or profiles, over the game's ready ones. It follows `profile:` chains. */
export class Cards {
  readonly own: ReadonlyMap<string, Entry>;
  /** The section could not be read, so a name that is not found may well be there. */
  readonly broken: boolean;
  private readonly ready: ReadonlyMap<string, Entry>;

  constructor(
    section: Tree,
    private readonly shape: Named,
  ) {
    this.own = new Map(entriesOf(section));
    this.broken = section.kind === 'broken';
    this.ready = shape.ready ?? new Map();
  }

  get(id: string): Entry | undefined {
    return this.own.get(id) ?? this.ready.get(id);
  }

  /** Whether the file starts afresh under a ready card's name, leaving out some of that card's keys. */
  hidesReady(id: string): boolean {
    const [own, ready] = [this.own.get(id)?.value, this.ready.get(id)?.value];
    // A ready card that an override changed still has no place.
    if (!own?.place || child(own, 'profile')) return false;
    return entriesOf(ready).some(([key]) => key !== 'cost' && !child(own, key));
  }

  ids(): Set<string> {
    return new Set([...this.own.keys(), ...this.ready.keys()]);
  }

  private find(typed: string): string | undefined {
    return this.get(typed) ? typed : findName(typed, this.ids());
  }

  /** A card with all that it inherits, and the ids that it draws on. The same trees always give the same tree. */
  resolve(entry: Entry, report: Report): { card: Tree; bases: string[] } {
    const chain = [entry];
    const bases: string[] = [];
    for (let link = child(entry.value, 'profile'); link; link = child(chain[chain.length - 1].value, 'profile')) {
      const base = this.baseOf(link, chain, report);
      if (!base) return { card: BROKEN, bases };
      bases.push(base.id);
      chain.push(base.entry);
    }
    const trees = chain.map(({ value }) => value);
    return { card: trees.reduceRight((lower, upper) => layered(this.shape)(lower)(upper)), bases };
  }

  private baseOf(link: Tree, chain: readonly Entry[], report: Report): { id: string; entry: Entry } | undefined {
    if (link.kind === 'broken' || this.broken) return undefined;
    const { noun } = this.shape;
    const typed = textOf(link);
    const id = typed === undefined ? undefined : this.find(typed);
    if (id === undefined) {
      const message = `profile: ${shown(typed ?? toJson(link))} is not the name of a ${noun}.`;
      report(link.place, ...unknown(message, typed ?? '', this.ids()));
      return undefined;
    }
    // A card that names itself as its profile means the ready one of that name.
    const own = this.own.get(id);
    const entry = own && own !== chain.at(-1) ? own : (this.ready.get(id) ?? (own as Entry));
    if (chain.includes(entry)) {
      const circle = chain.slice(chain.indexOf(entry)).sort((a, b) => a.key.localeCompare(b.key, 'en'));
      const names = circle.map(({ key }) => key).join(', ');
      const advice = circle.length === 1 ? ' To change an included card, give its name and leave "profile" out.' : '';
      report(child(circle[0].value, 'profile')?.place, `"profile" goes round in a circle: ${names}.${advice}`);
    } else if (chain.length > LIMITS.nesting) {
      report(link.place, `Profiles are chained past the limit of ${LIMITS.nesting}.`);
    } else return { id, entry };
    return undefined;
  }
}

const layered = once((shape: Named) => once((lower: Tree) => once((upper: Tree) => merge(lower, upper, shape.item))));
