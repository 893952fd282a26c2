import { Misread } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';

/** The faces from `least` to `most`. */
export interface Faces {
  readonly least: number;
  readonly most: number;
}

/** Some like dice and what is done to them, in this order. */
export interface Handful {
  readonly type: 'dice';
  readonly count: Term;
  /** A number of sides, or one of the dice whose faces do not run from 1. */
  readonly die: number | 'fudge' | 'd66';
  readonly reroll?: Faces & { readonly once: boolean };
  readonly explodes: boolean;
  readonly keep?: { readonly mode: 'kh' | 'kl' | 'dh' | 'dl'; readonly dice: Term };
  /** Count the dice at or beyond this, instead of adding them up. */
  readonly counting?: { readonly atLeast: boolean; readonly bound: Term };
  readonly text: string;
}

export type Operation = '+' | '-' | '*' | '/' | 'min' | 'max';

export type Term =
  | { readonly type: 'number'; readonly value: number }
  | { readonly type: 'name'; readonly name: string }
  | { readonly type: 'operation'; readonly operation: Operation; readonly left: Term; readonly right: Term }
  | Handful;

const ONE: Term = { type: 'number', value: 1 };
const NAME = /[\p{L}_][\p{L}\p{N}_]*(?:-[\p{L}\p{N}_]+)*/uy;
/** A `d` that starts a die, and not a name such as `damage` or `defence`. */
const DIE = /d\s*(?:\d|%|\(|f(?:(?![\p{L}_-])|(?=-|[kd][hl]|ro?\s*[-\d<>=])))/uy;

const INSTEAD: Record<string, string> = {
  ceil: '(d6+1)/2 for ceil(d6/2), as "/" rounds down',
  round: '(d6+1)/3 for round(d6/3), as "/" rounds down',
  abs: 'max(x, -x), where x is an earlier roll',
};

/** What the parser must know of the names in a formula. */
export interface Glossary {
  knows(name: string): boolean;
  /** The value of a name that stands where only a fixed number can. It throws a `Misread` for any other name. */
  fixed(name: string): number;
}

export function parseNotation(text: string, glossary: Glossary): Term {
  if (text.length > LIMITS.expressionLength)
    throw new Misread(`it is past the limit of ${LIMITS.expressionLength} characters.`);
  const tidy = text
    .toLowerCase()
    .replace(/[‐‑‒–—−]/g, '-')
    .replaceAll('×', '*')
    .replaceAll('≥', '>=')
    .replaceAll('≤', '<=');
  return new Parser(tidy, glossary).whole();
}

class Parser {
  private position = 0;
  private depth = 0;
  /** Divisions read so far that no floor() encloses. */
  private divisions = 0;

  constructor(
    private readonly text: string,
    private readonly glossary: Glossary,
  ) {}

  whole(): Term {
    const term = this.sum();
    this.skipSpace();
    if (this.position < this.text.length) throw this.unexpected();
    return term;
  }

  private sum(): Term {
    if (this.depth++ > LIMITS.nesting) throw new Misread(`it is nested past the limit of ${LIMITS.nesting} levels.`);
    let left = this.product();
    for (let sign = this.take(/[+-]/y); sign; sign = this.take(/[+-]/y)) {
      left = { type: 'operation', operation: sign as Operation, left, right: this.product() };
    }
    this.depth--;
    return left;
  }

  private product(): Term {
    let left = this.signed();
    for (let sign = this.take(/[*/]/y); sign; sign = this.take(/[*/]/y)) {
      if (sign === '/') this.divisions++;
      left = { type: 'operation', operation: sign as Operation, left, right: this.signed() };
    }
    return left;
  }

  private signed(): Term {
    if (this.take(/[+-]/y) !== '-') return this.operand();
    return { type: 'operation', operation: '-', left: { type: 'number', value: 0 }, right: this.operand() };
  }

  private operand(): Term {
    this.skipSpace();
    const start = this.position;
    if (this.sees(DIE)) return this.handful(ONE, start);
    const extreme = this.take(/(min|max)(?=\s*\()/y);
    if (extreme) return this.extreme(extreme as Operation);
    if (this.take(/floor(?=\s*\()/y)) return this.floored();
    const other = this.take(/(ceil|round|abs)(?=\s*\()/y);
    if (other) throw new Misread(`there is no ${other}(). Write ${INSTEAD[other]}.`);
    const atom = this.atom();
    return this.sees(DIE) ? this.handful(atom, start) : atom;
  }

  /** Other dialects keep fractions until the floor() closes, which is the same only if dividing is the last thing done. */
  private floored(): Term {
    const before = this.divisions;
    const term = this.atom();
    const last = term.type === 'operation' && term.operation === '/' ? 1 : 0;
    if (this.divisions - before > last) {
      throw new Misread(
        'other dialects keep fractions inside floor(), and here each "/" rounds down at once. Divide once and last, as in floor((d6+d6)/2), or leave floor() out.',
      );
    }
    this.divisions = before;
    return term;
  }

  /** A whole number, a name, or anything in parentheses. */
  private atom(): Term {
    const digits = this.take(/\d+/y);
    if (digits) {
      if (this.sees(/\.\d/y))
        throw new Misread('only whole numbers can be used. Write a fraction with "/", which rounds down.');
      return { type: 'number', value: Number(digits) };
    }
    if (this.take(/\(/y)) return this.closed(this.sum());
    return { type: 'name', name: this.name() };
  }

  /** A hyphen is part of a name where that makes a known one, and otherwise a minus: `hits-saves`. */
  private name(): string {
    const words = this.match(NAME)?.[0].split('-');
    if (!words) throw this.unexpected();
    const starts = words.map((_, index) => words.slice(0, index + 1).join('-'));
    const name = starts.findLast((start) => this.glossary.knows(start)) ?? words.join('-');
    this.position += name.length;
    return name;
  }

  /** A number that cannot be rolled for: a die's sides, or the face to re-roll. */
  private fixedNumber(what: string): number {
    const negative = this.take(/-(?=\d)/y);
    const term = this.sees(/[\d(\p{L}]/uy) ? this.atom() : undefined;
    if (term?.type === 'number') return negative ? -term.value : term.value;
    if (term?.type === 'name') return this.glossary.fixed(term.name);
    throw new Misread(`${what} must be a plain number or a named value.`);
  }

  private extreme(operation: Operation): Term {
    this.take(/\(/y);
    let left = this.sum();
    if (!this.sees(/,/y)) throw new Misread(`${operation}() takes two values or more.`);
    while (this.take(/,/y)) left = { type: 'operation', operation, left, right: this.sum() };
    return this.closed(left);
  }

  private handful(count: Term, start: number): Handful {
    this.take(/d/y);
    const die = this.die();
    const reroll = this.reroll();
    const explodes = this.take(/!/y) !== undefined;
    if (explodes && this.sees(/[!p\d]/y))
      throw new Misread(
        'dialects disagree on "!!", "!p" and "!5". Only a plain "!" is read: each top face adds another die.',
      );
    if (explodes && (reroll || this.sees(/r/y)))
      throw new Misread('dialects disagree on whether a re-roll or an explosion comes first. Use one of them.');
    const keep = this.keep();
    const counting = this.counting();
    if (explodes && keep) {
      throw new Misread(
        'dialects disagree on whether an explosion is a die of its own when dice are kept or dropped. Use "!" or keep, or write max(d6!, d6!).',
      );
    }
    this.refuseOtherDialects();
    return {
      type: 'dice',
      count,
      die,
      reroll,
      explodes,
      keep,
      counting,
      text: this.text.slice(start, this.position).trim(),
    };
  }

  private die(): Handful['die'] {
    const sides = this.take(/%|f|666?(?!\d)/y);
    if (sides === '%') return 100;
    if (sides === 'f') return 'fudge';
    if (sides === '66') return 'd66';
    if (sides === '666')
      throw new Misread(
        'd666 can mean three D6 read as digits, or 666 faces. Write d66*10+d6 for the first, or d(666) for the second.',
      );
    return this.fixedNumber("a die's sides");
  }

  private reroll(): Handful['reroll'] {
    if (this.sees(/rr/y))
      throw new Misread(
        '"rr" is Foundry\'s form. Here "r" re-rolls until the die no longer matches, and "ro" re-rolls once.',
      );
    const mode = this.take(/ro?/y);
    if (!mode) return undefined;
    this.refuseBareComparison();
    const comparison = this.take(/<=|>=|=/y);
    const bare = !comparison && !this.sees(/-?\d|\(/y);
    if (bare) throw new Misread(`"${mode}" needs the faces to re-roll, as in ${mode}1 or ${mode}<=2.`);
    const face = this.fixedNumber('the face to re-roll');
    return {
      once: mode === 'ro',
      least: comparison === '<=' ? -Infinity : face,
      most: comparison === '>=' ? Infinity : face,
    };
  }

  private keep(): Handful['keep'] {
    const mode = this.take(/[kd][hl]/y) as 'kh' | 'kl' | 'dh' | 'dl' | undefined;
    return mode && { mode, dice: this.sees(/[\d(]/y) ? this.atom() : ONE };
  }

  private counting(): Handful['counting'] {
    this.refuseBareComparison();
    const comparison = this.take(/<=|>=/y);
    if (!comparison) return undefined;
    if (this.sees(/\d*d[\d%]/y))
      throw new Misread('a rolled number to count from goes in parentheses, as in 6d6>=(d6).');
    const negative = this.take(/-(?=\d)/y);
    const bound = this.atom();
    return {
      atLeast: comparison === '>=',
      bound: negative && bound.type === 'number' ? { ...bound, value: -bound.value } : bound,
    };
  }

  private refuseBareComparison(): void {
    const [, sign, digits] = this.match(/([<>])(?!=)\s*(\d*)/y) ?? [];
    if (!sign) return;
    const face = Number(digits || 4);
    const beyond = sign === '>' ? face + 1 : face - 1;
    throw new Misread(
      `Roll20 reads "${sign}${face}" as including the ${face} and Foundry as leaving it out. Write ${sign}=${face} or ${sign}=${beyond}.`,
    );
  }

  private refuseOtherDialects(): void {
    if (this.sees(/x/y))
      throw new Misread('"x" explodes in Foundry and multiplies elsewhere. Write "!" to explode or "*" to multiply.');
    if (this.sees(/cs/y))
      throw new Misread(
        '"cs" counts successes in Foundry and marks criticals in Roll20. To count, write the comparison alone, as in 6d6>=4.',
      );
    if (this.sees(/[kd]\s*\d/y))
      throw new Misread(
        'say which dice are kept or dropped: kh or kl keeps the highest or lowest, dh or dl drops them.',
      );
    if (this.sees(/[r!<>]|[kd][hl]/y)) {
      throw new Misread(
        'dialects disagree on the order of modifiers. Here it is: one re-roll or explosion, then one keep or drop, then one count.',
      );
    }
  }

  private closed(term: Term): Term {
    if (this.take(/\)/y)) return term;
    throw this.position < this.text.length ? this.unexpected() : new Misread('a ")" is missing.');
  }

  private unexpected(): Misread {
    const rest = this.text.slice(this.position).trim();
    if (/^[<>=]/.test(rest))
      return new Misread(
        'a comparison counts dice, so it follows a die, as in 6d6>=4. To test a total, write a metric such as "result >= 10".',
      );
    return new Misread(rest ? `"${rest.slice(0, 20)}" was not expected.` : 'it ends too soon.');
  }

  private skipSpace(): void {
    while (/\s/.test(this.text[this.position] ?? '')) this.position++;
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    this.skipSpace();
    pattern.lastIndex = this.position;
    return pattern.exec(this.text);
  }

  private sees(pattern: RegExp): boolean {
    return this.match(pattern) !== null;
  }

  private take(pattern: RegExp): string | undefined {
    const found = this.match(pattern)?.[0];
    this.position += found?.length ?? 0;
    return found;
  }
}
