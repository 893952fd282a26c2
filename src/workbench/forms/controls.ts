import { Misread } from '../../core/errors.js';
import { kebab, nameKey } from '../../core/names.js';
import { printedNumber } from '../../core/printed.js';
import { isTrait } from '../../engine/rules/rule.js';
import { settle } from '../../files/form.js';
import { findName } from '../../files/shape.js';
import { isNull, type Place, type Tree, textOf, toJson } from '../../files/tree.js';
import { type Field, misreadsOf, type Names } from '../../language/fields.js';
import { keyWords, pathLabel } from '../../report/labels.js';
import { sentence } from '../../scenario/schema-fields.js';
import { CASE_SECTIONS } from '../../scenario/vocabulary.js';
import type { Address, Choice, Control, Group, Json, Part, Problem } from '../protocol.js';
import type { Company } from './company.js';
import { type Draft, quiet, treeAt, written } from './draft.js';
import { pathOf } from './edit.js';
import { isKeys, startsWith } from './json.js';
import { shapeUnder } from './put.js';
import { sweepsOf } from './sweeps.js';
import { YAML_DIALECT } from './yaml-text.js';

/** A field, or as much of one as is known of a key that its reader checks by other means. */
export type Described = Partial<Field> & Pick<Field, 'type' | 'meaning'> & { offers?: readonly Choice[] };

export const choicesOf = (values: Iterable<string>): Choice[] => [...values].map((value) => ({ value, label: value }));

/** Makes the controls of one draft from fields, so that a house rule's or a plug-in's are as good as a built-in's. */
export class Controls {
  constructor(
    readonly draft: Draft,
    readonly company: Company,
    private readonly problems: readonly Problem[],
  ) {}

  /** `tree` is the value in force, if that may come from a profile. */
  control(address: Address, field: Described, tree = treeAt(this.draft.root, address)): Control {
    const { draft } = this;
    const given = tree && !isNull(tree) && tree.kind !== 'broken' ? settle(tree, quiet, field as Field) : undefined;
    const isVaried = draft.variant !== undefined && CASE_SECTIONS.includes(address[0]);
    const own = isVaried
      ? draft.varied.some((each) => each.by === draft.variant && startsWith(each.address, address))
      : treeAt(draft.root, address)?.place?.file === draft.file;
    const isOwnPart = isVaried && !own && treeAt(draft.root, address)?.place !== treeAt(draft.merged, address)?.place;
    const touches = (other: readonly string[]) => startsWith(other, address) || startsWith(address, other);
    const control: Control = {
      ...{ kind: 'control', address, label: keyWords(address[address.length - 1]), meaning: sentence(field.meaning) },
      ...this.inputOf(field, given),
      own: own || (isOwnPart && treeAt(draft.root, address) !== undefined),
      about: pathLabel(address.join('.')),
      disputed: field.disputed,
      spare: !given && (field.default !== undefined || field.optional === true),
      swept: some(draft.swept.filter((each) => touches(each.address)).map(({ by }) => by)),
      variants: this.variantsOf((other) => startsWith(other, address) || (touches(other) && !this.isList(other))),
      problems: this.problemsAt(placesIn(tree)),
    };
    const isSet = draft.varied.some((each) => startsWith(each.address, address));
    if (CASE_SECTIONS.includes(address[0]) && !isSet && address.at(-1) !== 'id') {
      const free = sweepsOf(control, pathOf(draft, address), field, (value) => this.read(field, value) !== undefined);
      const isTaken = (axis: string) => control.swept?.some((each) => !/\.\d+$/.test(axis) || each === axis);
      control.sweeps = some(free.filter(({ axis }) => !isTaken(axis)));
    }
    return control;
  }

  /** A record's parts each have a control, and all are written when one is changed. */
  part(address: Address, field: Described, tree?: Tree): Part {
    const control = this.control(address, field, tree);
    const value = field.fields && (this.read(field, tree ? written(tree) : null) ?? field.default);
    if (
      !field.fields ||
      !isKeys(value as Json) ||
      !Object.values(value as object).every((each) => typeof each === 'number')
    )
      return control;
    const all = Object.fromEntries(Object.entries(value as object).map(([name, each]) => [kebab(name), each]));
    const children = Object.entries(field.fields).map(([name, each]): Control => {
      const id = kebab(name);
      const part = { ...this.control(address, { ...each, default: all[id] }, BLANK), label: keyWords(id) };
      const sweeps = part.sweeps?.map((sweep) => ({
        ...sweep,
        values: (sweep.values as Json[]).map((to) => ({ ...all, [id]: to })),
      }));
      return { ...part, own: control.own, spare: false, sweeps, within: { key: id, of: all } };
    });
    const { label: title, meaning: summary, problems } = control;
    return { kind: 'group', address, title, summary, children, problems, folded: true };
  }

  group(address: Address, title: string, children: Part[], more: Partial<Group> = {}): Group {
    const parent = treeAt(this.draft.root, address.slice(0, -1));
    const entry = parent?.kind === 'mapping' ? parent.entries.get(address[address.length - 1]) : undefined;
    const tree = treeAt(this.draft.root, address);
    const keys = tree?.kind === 'mapping' ? [...tree.entries.values()].map(({ place }) => place) : [];
    const variants = this.variantsOf(
      (other) => this.isList(other) && startsWith(other, address) && startsWith(address, other),
    );
    return {
      kind: 'group',
      address,
      title,
      children,
      variants,
      renamable: this.isRenamable(address) || undefined,
      problems: this.problemsAt([entry?.place, tree?.place, ...keys]),
      ...more,
    };
  }

  /** Those anywhere within a value, or on its key. */
  problemsIn(address: Address): string[] | undefined {
    const found = [...(this.group(address, '', []).problems ?? [])];
    return some([...new Set(found.concat(this.problemsAt(placesIn(treeAt(this.draft.root, address))) ?? []))]);
  }

  /** A ready card that is changed must keep its name, by which other cards know it. */
  private isRenamable([section, id, deeper]: Address): boolean {
    const { merged, file, shape } = this.draft;
    const names = shapeUnder(shape, section);
    const isOwn =
      treeAt(merged, [section, id])?.place?.file === file && !(names.kind === 'names' && names.ready?.has(id));
    return (
      deeper === undefined && isOwn && ['fighters', 'profiles', 'weapons', 'house-rules', 'variants'].includes(section)
    );
  }

  private isList(address: readonly string[]): boolean {
    return (
      ['steps', 'terrain'].includes(address[address.length - 1]) || (address[1] === 'tactics' && address.length <= 3)
    );
  }

  private variantsOf(sets: (address: readonly string[]) => boolean): string[] | undefined {
    const { varied, variant } = this.draft;
    return variant === undefined ? some(varied.filter(({ address }) => sets(address)).map(({ by }) => by)) : undefined;
  }

  private problemsAt(places: readonly (Place | undefined)[]): string[] | undefined {
    const isHere = ({ file, line, column }: Problem) =>
      places.some((place) => place && place.file === file && place.line === line && place.column === column);
    const worded = ({ message, suggestion }: Problem) =>
      `${message}${suggestion ? ` Did you mean "${suggestion}"?` : ''}`;
    return some(this.problems.filter(isHere).map(worded));
  }

  /** Undefined if the field refuses it. A key with no reader takes anything. */
  private read(field: Described, raw: Json): unknown {
    try {
      return field.read ? field.read(raw, this.company.names as Names) : raw;
    } catch (error) {
      misreadsOf(error);
      return undefined;
    }
  }

  private inputOf(field: Described, tree: Tree | undefined): Pick<Control, 'input' | 'value'> & Partial<Control> {
    const { type, min, max, examples } = field;
    const raw = tree ? written(tree) : null;
    const value = (tree ? this.read(field, raw) : field.default) as Json | undefined;
    const offers = this.offersOf(field);
    const typed = tree && (textOf(tree) ?? YAML_DIALECT.inline(raw, false));
    if ((type === 'whole' || type === 'number') && min !== undefined && !field.mayRoll) {
      // A dash or `4+` is shown as its number, and a number out of range as it stands.
      const number = typeof value === 'number' && tree ? (numberIn(raw) ?? value) : (value ?? numberIn(raw) ?? null);
      if (typeof number === 'number' || !tree)
        return { input: 'number', value: number, whole: type === 'whole', min, max };
    }
    if (type === 'flag') return { input: 'flag', value: value === true };
    if (type === 'point' && (value || !tree)) return { input: 'point', value: value ?? null };
    if (
      type === 'traits' ||
      (type === 'list' && !['number', 'whole', 'point', 'record'].includes(field.item?.type ?? ''))
    ) {
      const items = tree ? itemsIn(raw) : Array.isArray(value) ? value.filter((each) => typeof each === 'string') : [];
      const known = type === 'list' ? items.map((item) => chosen(item, offers)) : items;
      return { input: type === 'list' ? 'several' : 'traits', value: known, choices: offers };
    }
    if (offers && field.type !== 'printed') {
      const byDefault = typeof value === 'number' && !tree ? offers[value]?.value : value;
      const unset =
        field.default === undefined ? [{ value: '', label: field.optional ? '(not given)' : '(choose)' }] : [];
      return {
        input: 'choice',
        value: chosen(typed ?? String(byDefault ?? ''), offers),
        choices: [...unset, ...offers],
      };
    }
    const hint = examples && `such as ${examples.join(' or ')}`;
    if (type === 'word') return { input: 'words', value: typed ?? value ?? '', hint };
    const isWritable = value !== undefined && this.read(field, value) !== undefined && String(value) !== '';
    return {
      input: 'text',
      value: tree
        ? tree.kind === 'scalar' && typeof toJson(tree) !== 'number'
          ? (typed as string)
          : raw
        : isWritable
          ? value
          : '',
      hint,
    };
  }

  private offersOf(field: Described): Choice[] | undefined {
    const { type, choices, list, offers } = { ...field, ...field.item } as Described;
    const { game } = this.draft;
    if (offers) return [...offers];
    if (field.type === 'traits') {
      const traits = game.rules.filter(isTrait).filter((trait) => trait.list === list);
      return traits.map(({ name, summary: meaning, x }) => ({
        ...{ value: name, label: name, meaning },
        x: x && { min: x.min ?? 1, max: x.max ?? 99, meaning: x.meaning },
      }));
    }
    if (type === 'fighter' || type === 'weapon' || type === 'side') return this.company[type];
    return choices && choicesOf(choices);
  }
}

const BLANK: Tree = { kind: 'scalar', value: null, text: '', place: undefined };

function some<T>(items: readonly T[]): T[] | undefined {
  return items.length > 0 ? [...new Set(items)] : undefined;
}

function placesIn(tree: Tree | undefined): (Place | undefined)[] {
  if (tree?.kind === 'list') return [tree.place, ...tree.items.flatMap(placesIn)];
  if (tree?.kind !== 'mapping') return [tree?.place];
  return [tree.place, ...[...tree.entries.values()].flatMap(({ place, value }) => [place, ...placesIn(value)])];
}

function numberIn(raw: Json): number | undefined {
  try {
    return printedNumber(raw);
  } catch (error) {
    if (!(error instanceof Misread)) throw error;
    return undefined;
  }
}

/** Cards print lists with commas between, and a dash for none. */
function itemsIn(raw: Json): string[] {
  const items = Array.isArray(raw) ? raw.map(String) : String(raw).split(',');
  return items.map((item) => item.trim()).filter((item) => !/^[-–—]?$/.test(item));
}

/** The choice that a name in any spelling means, or else the name as typed. */
function chosen(typed: string, offers: readonly Choice[] = []): string {
  const id = findName(
    typed,
    offers.map(({ value }) => value),
  );
  return (
    offers.find(({ value }) => value === typed)?.value ??
    id ??
    offers.find(({ label }) => nameKey(label) === nameKey(typed))?.value ??
    typed
  );
}
