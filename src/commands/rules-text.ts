import { HOUSE_SECTIONS } from '../engine/house/reference.js';
import type { GameReference, KeyReference, RuleReference } from '../engine/reference.js';

export const HEADINGS: Record<RuleReference['kind'], string> = {
  core: 'Core rules',
  action: 'Actions',
  phase: 'Steps without an actor',
  reaction: 'Reactions',
  trait: 'Traits',
};

/** A game's reference for the terminal. `named` is how the user named it: for a plug-in, by its path. */
export function gameText(game: GameReference, width: number, named = game.id): string {
  const text = new Text(width);
  text.line(`${game.name} (game: ${game.id})`);
  if (game.caveat) text.line(game.caveat, 0, 0);
  if (game.rules.length === 0) {
    text.line(`It has no rules or knobs. "steelyard init ${named}" writes an example.`, 0, 0);
    return text.toString();
  }
  text.section('Fighter keys, beside side, at, base, count, layout, spacing, weapons, cost, profile and rules');
  text.keys(game['fighter-keys'], 2);
  text.section('Weapon keys, beside cost and profile');
  text.keys(game['weapon-keys'], 2);
  for (const [kind, heading] of Object.entries(HEADINGS)) {
    const rules = game.rules.filter((rule) => rule.kind === kind);
    if (rules.length > 0) text.section(heading);
    for (const rule of rules) text.rule(rule, 2);
  }
  text.section('Measures, as <fighter>.<measure> or <side>.<measure>');
  for (const { id, meaning } of game.measures) text.line(`${id}: ${meaning}`, 2);
  if (game.battle) {
    text.section(`Ready-made tactics, for battles (${game.battle.rounds} rounds unless given)`);
    for (const [name, { summary, lines }] of Object.entries(game.battle.tactics)) {
      text.line(`${name}: ${summary}`, 2);
      for (const line of lines) text.line(`- ${valueText(line)}`, 6);
    }
    text.line('best: Leave every choice to the search. "when: best" leaves it one line.', 2);
    text.line('FILE.json: A player that "steelyard learn" wrote.', 2);
    text.section('Names in the conditions of tactics, beside the measures');
    for (const [name, meaning] of Object.entries(game.battle.cues)) text.line(`${name}: ${meaning}`, 2);
    const { summary, table, ready, tables, names } = game.battle.missions;
    const lists = {
      [`Ready missions, on a table of ${table.join(' by ')}`]: ready,
      'Ready tables': tables,
      'Names in victory points': names,
    };
    text.section('Objectives');
    text.line(summary, 2, 0);
    text.line(
      'A mission has like, table, deploy, objectives (at, radius, carried, stays-held), victory-points (at, points), leaders and ties. Terrain has cover, blocks-sight, impassable, uneven and movable.',
      2,
      0,
    );
    for (const [heading, entries] of Object.entries(lists)) {
      text.section(heading);
      for (const [name, meaning] of Object.entries(entries)) text.line(`${name}: ${meaning}`, 2);
    }
  }
  for (const [section, heading] of Object.entries(HOUSE_SECTIONS)) {
    const entries = Object.entries(game['house-rules']?.[section as 'rolls'] ?? {});
    if (entries.length > 0) text.section(`House rules: ${heading}`);
    for (const [id, meaning] of entries) text.line(meaning ? `${id}: ${meaning}` : id, 2);
  }
  for (const kind of ['profiles', 'weapons'] as const) {
    if (game[kind].length === 0) continue;
    text.section(`Ready ${kind}`);
    text.line(game[kind].join(', '), 2, 0);
  }
  return text.toString();
}

export function ruleText(rule: RuleReference, width: number): string {
  const text = new Text(width);
  text.rule(rule, 0);
  return text.toString();
}

class Text {
  private readonly lines: string[] = [];

  constructor(private readonly width: number) {}

  section(heading: string): void {
    this.lines.push('', heading);
  }

  rule(
    { id, name, summary, cost, list, x, knobs, options = {}, 'line-options': line = {} }: RuleReference,
    indent: number,
  ): void {
    const notes = [cost && `costs ${cost}`, list && `under ${list}`, x && `X: ${x}`].filter(Boolean);
    this.line(`${id}: ${name}${x ? ' (X)' : ''}${notes.map((note) => `; ${note}`).join('')}`, indent);
    this.line(summary, indent + 4, 0);
    this.keys(options, indent + 4, 'step key ');
    this.keys(line, indent + 4, 'tactics key ');
    this.keys(knobs, indent + 4, 'knob ');
  }

  keys(keys: Record<string, KeyReference>, indent: number, prefix = ''): void {
    for (const [name, key] of Object.entries(keys)) {
      const byDefault = key.default === undefined ? '' : ` = ${valueText(key.default)}`;
      const notes = [key.required && 'required', formsOf(key), key.disputed && 'disputed'].filter(Boolean);
      this.line(
        `${prefix}${name}${byDefault}: ${key.meaning}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`,
        indent,
      );
    }
  }

  line(words: string, indent = 0, hang = 4): void {
    let line = ' '.repeat(indent);
    for (const word of words.split(' ')) {
      if (line.trim() && line.length + word.length > this.width) {
        this.lines.push(line.trimEnd());
        line = ' '.repeat(indent + hang);
      }
      line += `${word} `;
    }
    this.lines.push(line.trimEnd());
  }

  toString(): string {
    return `${this.lines.join('\n')}\n`;
  }
}

export function valueText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(valueText).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  const given = Object.entries(value).filter(([, each]) => each !== undefined);
  return `{ ${given.map(([key, each]) => `${key}: ${valueText(each)}`).join(', ')} }`;
}

export function formsOf({ type, min, max, choices, examples }: KeyReference): string | undefined {
  if (choices) return choices.join(' | ');
  if (examples) return `such as ${examples.join(' or ')}`;
  if (type === 'dice') return 'dice or a number';
  return min === undefined ? undefined : `${min} to ${max}`;
}
