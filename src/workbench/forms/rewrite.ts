import { isDeepStrictEqual as same } from 'node:util';
import { isMap, isScalar, isSeq, type Pair, type ParsedNode, parseDocument, type YAMLMap, type YAMLSeq } from 'yaml';
import { Misread } from '../../core/errors.js';
import { parse } from '../../files/parse.js';
import { toJson } from '../../files/tree.js';
import { Allowance, defuse, tidy } from '../../files/yaml-traps.js';
import type { Json } from '../protocol.js';
import { isKeys, type Keys, valueUnder } from './json.js';
import { afterKey, type Dialect, JSON_DIALECT, YAML_DIALECT } from './yaml-text.js';

type Span = [from: number, to: number];
type Splice = [...Span, text: string];
type Entry = Pair<ParsedNode, ParsedNode | null>;

const MOST_SPLICES = 1_000;

/** What a scenario's text says, or undefined if it is not sound YAML. */
export function saidBy(text: string): Json | undefined {
  let isSound = true;
  const tree = parse(text, '', () => {
    isSound = false;
  });
  return isSound ? toJson(tree) : undefined;
}

/**
 * The text, changed so that it says `wanted`. All that need not change stays as it was typed, comments included, which
 * no printer of YAML would promise. It is read again after each splice, so it never ends up saying anything else.
 */
export function rewrite(source: string, wanted: Json): string {
  let text = tidy(source).length === source.length ? source : tidy(source);
  for (let splices = 0; splices < MOST_SPLICES; splices++) {
    const said = saidBy(text);
    if (same(said, wanted)) return text;
    const { mended } = defuse(tidy(text), new Allowance());
    const { contents } = parseDocument(mended, { schema: 'core', uniqueKeys: false });
    if (said === undefined || !contents) break;
    const dialect = /^(\s*#.*\n)*\s*\{\s*"/.test(mended) ? JSON_DIALECT : YAML_DIALECT;
    const [from, to, insert] = new Splicer(text, dialect).first(contents, said, wanted, false);
    text = text.slice(0, from) + insert + text.slice(to);
  }
  throw new Misread('A form cannot make that change to this text. Make it in the text itself.');
}

/** Finds the first place where a text differs from what it should say. */
class Splicer {
  constructor(
    private readonly text: string,
    private readonly dialect: Dialect,
  ) {}

  first(node: ParsedNode, said: Json, wanted: Json, inBrackets: boolean, key?: ParsedNode): Splice {
    const within =
      isMap(node) && isKeys(said) && isKeys(wanted)
        ? this.inMap(node, said, wanted)
        : isSeq(node) && Array.isArray(said) && Array.isArray(wanted)
          ? this.inList(node, said, wanted)
          : undefined;
    if (within) return within;
    const value = this.dialect.inline(wanted, inBrackets);
    const isBlock = (isMap(node) || isSeq(node)) && !node.flow;
    if (!key || !(isBlock || node.range[0] === node.range[1])) return [node.range[0], this.endOf(node), value];
    // A comment on the key's own line is about the key, so it stays.
    const colon = this.text.indexOf(':', key.range[1]) + 1;
    if (!isBlock) return [colon, colon, ` ${value}`];
    const [, anchor, comment] = /^( +&\S+)?( +#.*)?/.exec(this.text.slice(colon)) as string[];
    return [colon, this.lineEnd(this.endOf(node)), `${anchor ?? ''} ${value}${comment ?? ''}`];
  }

  private inMap(node: YAMLMap.Parsed, said: Keys, wanted: Keys): Splice | undefined {
    const { items, flow = false } = node;
    const nameOf = ({ key }: Entry) =>
      isScalar(key) ? String(typeof key.value === 'string' ? key.value : key.source) : '';
    const changed = (key: string) => !same(valueUnder(said, key), valueUnder(wanted, key));
    const [gone, come] = [
      Object.keys(said).filter((key) => !Object.hasOwn(wanted, key)),
      Object.keys(wanted).filter((key) => !Object.hasOwn(said, key)),
    ];
    const entryOf = (key: string | undefined) => items.find((each) => nameOf(each) === key);
    // A new key would go last, and order can matter: the first variant is the baseline.
    const isLast = Object.keys(wanted).at(-1) === come[0];
    const old = gone.find((key) => same(said[key], wanted[come[0]])) ?? (isLast ? undefined : gone[0]);
    const isInPlace =
      gone.length === come.length && Object.keys(said).indexOf(gone[0]) === Object.keys(wanted).indexOf(come[0]);
    const renamed = isInPlace ? entryOf(gone[0]) : come.length === 1 && entryOf(old);
    if (renamed) return [renamed.key.range[0], renamed.key.range[1], this.dialect.key(come[0])];

    const key = Object.keys(wanted).find(changed);
    const entry = entryOf(key ?? gone[0]);
    const spans = items.map((each): Span => [each.key.range[0], this.endOfEntry(each)]);
    if (key === undefined) return entry && this.without(spans, items.indexOf(entry), flow);
    if (entry) return entry.value ? this.first(entry.value, said[key], wanted[key], flow, entry.key) : undefined;
    if (items.length === 0) return undefined;
    const name = this.dialect.key(key);
    const [start, end] = spans[spans.length - 1];
    if (flow) return [end, end, `,${this.gapBefore(start)}${name}: ${this.dialect.inline(wanted[key], true)}`];
    const indent = this.columnOf(spans[0][0]);
    const value = afterKey(wanted[key], indent);
    const gap = indent === 0 && value.startsWith('\n') ? '\n\n' : `\n${' '.repeat(indent)}`;
    return [this.lineEnd(end), this.lineEnd(end), `${gap}${name}:${value}`];
  }

  private inList(node: YAMLSeq.Parsed, said: Json[], wanted: Json[]): Splice | undefined {
    const { items, flow = false } = node;
    if (items.length === 0) return undefined;
    const spans = items.map((item): Span => [flow ? this.anchorOf(item) : this.dashOf(item), this.endOf(item)]);
    const differing = said.findIndex((item, index) => !same(item, wanted[index]));
    const at = differing < 0 ? said.length : differing;
    if (wanted.length < said.length) {
      const cut = this.without(spans, at, flow);
      // The lines of comment just above an item are about it.
      return cut && !flow && this.startsLine(spans[at][0])
        ? [Math.min(cut[0], this.linesOf(spans[at])[0]), cut[1], '']
        : cut;
    }
    if (wanted.length > said.length) {
      const item = this.dialect.inline(wanted[at], flow);
      const [start, end] = spans[Math.min(at, said.length - 1)];
      const gap = flow ? `,${this.gapBefore(start)}` : `\n${' '.repeat(this.columnOf(start))}`;
      const written = flow ? item : `- ${item}`;
      if (at < said.length) return [start, start, written + gap];
      return flow ? [end, end, gap + written] : [this.lineEnd(end), this.lineEnd(end), gap + written];
    }
    if (!flow && same(said[at], wanted[at + 1]) && same(said[at + 1], wanted[at])) {
      // Two that change places take their comments with them.
      const [one, two] = [at, at + 1].map((index) => this.linesOf(spans[index]));
      const [upper, between, lower] = [one, [one[1], two[0]], two].map(([from, to]) => this.text.slice(from, to));
      if (!/[&*]\w/.test(upper + lower) && /^\s*[#-]/.test(upper) && this.startsLine(spans[at][0]))
        return [one[0], two[1], lower + between + upper];
    }
    return this.first(items[at], said[at], wanted[at], flow);
  }

  /** Undefined for the last of a block, which YAML cannot leave empty. */
  private without(spans: readonly Span[], index: number, flow: boolean): Splice | undefined {
    if (spans.length === 1) return undefined;
    const [start, end] = spans[index];
    const next = spans[index + 1]?.[0];
    if (flow || !this.startsLine(start)) return next === undefined ? [spans[index - 1][1], end, ''] : [start, next, ''];
    const from = start - this.columnOf(start);
    const to = Math.min(this.lineEnd(end) + 1, this.text.length);
    const wasParagraph = this.text.slice(from - 2, from) === '\n\n' && (this.text[to] ?? '\n') === '\n';
    return [wasParagraph ? from - 1 : from, to, ''];
  }

  /** An item's whole lines, with the lines of comment just above it. */
  private linesOf([start, end]: Span): Span {
    let from = start - this.columnOf(start);
    const above = () => from - 1 - this.columnOf(from - 1);
    while (from > 0 && /^ *#/.test(this.text.slice(above(), from))) from = above();
    return [from, this.lineEnd(end)];
  }

  /** The parser's ranges run on over the blank lines and comments after a block. */
  private endOf(node: ParsedNode): number {
    if (isMap(node) && !node.flow) return this.endOfEntry(node.items[node.items.length - 1]);
    if (isSeq(node) && !node.flow) return this.endOf(node.items[node.items.length - 1]);
    const [start, end] = node.range;
    return start + this.text.slice(start, end).trimEnd().length;
  }

  private endOfEntry({ key, value }: Entry): number {
    return value ? this.endOf(value) : key.range[1];
  }

  private anchorOf({ range: [start], anchor }: ParsedNode): number {
    return anchor ? this.text.lastIndexOf(`&${anchor}`, start) : start;
  }

  private dashOf({ range: [start] }: ParsedNode): number {
    for (let end = start; end > 0; ) {
      const from = end - this.columnOf(end);
      const dashes = /^(?: *-(?= |$))+/.exec(this.text.slice(from, end));
      if (dashes) return from + dashes[0].length - 1;
      end = from - 1;
    }
    return start;
  }

  /** Between two items in brackets: a new line if they have one each. */
  private gapBefore(start: number): string {
    return this.startsLine(start) ? `\n${this.text.slice(start - this.columnOf(start), start)}` : ' ';
  }

  private startsLine(at: number): boolean {
    return this.text.slice(at - this.columnOf(at), at).trim() === '';
  }

  private columnOf(at: number): number {
    return at === 0 ? 0 : at - this.text.lastIndexOf('\n', at - 1) - 1;
  }

  private lineEnd(at: number): number {
    const end = this.text.indexOf('\n', at);
    return end < 0 ? this.text.length : end;
  }
}
