import { slug } from '../core/names.js';
import type { MetricInfo } from '../stats/results.js';

// Words for the paths that a scenario is written in, for headings, charts and the page.

const MEASURE = /^([\p{L}\d_-]+)\.([a-z]+(?:-[a-z]+)*)$/u;
const MEASURES_WITHIN = /(?<![\p{L}\d_.-])(\p{L}[\p{L}\d_-]*)\.([a-z]+(?:-[a-z]+)*)/gu;
const BATTLE: Record<string, string> = {
  draw: 'Chance of a draw',
  rounds: 'Rounds fought',
  'cut-off': 'Chance of reaching the round limit',
};
const SECTIONS = /^(fighters|profiles|weapons|rules|house-rules|steps|battle|mission|terrain|game|values|rolls|pools)$/;
const OF_SIDES = ['wins', 'score', 'victory-points'];
const COMPARISONS = { '>=': 'at least', '<=': 'at most', '==': '', '!=': 'not', '>': 'over', '<': 'under' };
/** A measure's phrase says what is done to a fighter, and a label what happens to it. */
const HAPPENS: Record<string, (rest: string) => string> = {
  takes: (rest) => `goes ${rest}`,
  puts: (rest) => `goes ${rest}`,
  leaves: (rest) => `is left ${rest}`,
  makes: (rest) => rest.replace(/^\S+/, (verb) => `${verb.toLowerCase()}s`),
};

const spaced = (id: string) => id.replaceAll('-', ' ');
const opened = (text: string) => text[0].toUpperCase() + text.slice(1);
const owning = (name: string) => `${name}${name.endsWith('s') ? "'" : "'s"}`;
/** A state is not owned. */
export const isState = (measure: string) => /^([a-z]+ed|out-of-.+)$/.test(measure);

/** "Chance that the juve goes Out of Action" for `juve.out-of-action`. A name that its author gave stays as it is. */
export function metricLabel({ name, kind, meaning, phrase }: MetricInfo): string {
  const [, owner, measure] = MEASURE.exec(name) ?? [];
  if (!measure) return expressionLabel(name, kind);
  if (owner === 'battle') return BATTLE[measure] ?? name;
  if (measure === 'wins' && kind === 'flag') return `Chance that side ${owner} wins`;
  const isSide = OF_SIDES.includes(measure) || meaning?.endsWith(`over side ${owner}`);
  const who = isSide ? `side ${owner}` : `the ${spaced(owner)}`;
  if (kind === 'flag') return `Chance that ${happening(owner, phrase) ?? `${who} is ${spaced(measure)}`}`;
  if (isState(measure) && meaning?.includes('summed over')) return `How many of ${who} are ${spaced(measure)}`;
  return opened(`${owning(who)} ${spaced(measure)}`);
}

function happening(owner: string, phrase = ''): string | undefined {
  const [verb, ...words] = phrase.split(' ');
  const length = words.findIndex((_, last) => slug(words.slice(0, last + 1).join(' ')) === slug(owner)) + 1;
  if (length === 0 || length === words.length || !Object.hasOwn(HAPPENS, verb)) return undefined;
  const name = words.slice(0, length).join(' ');
  return `${/^\p{Ll}/u.test(name) ? 'the ' : ''}${name} ${HAPPENS[verb](words.slice(length).join(' '))}`;
}

function expressionLabel(name: string, kind: MetricInfo['kind']): string {
  const worded = name.replace(MEASURES_WITHIN, (_, owner, measure) =>
    isState(measure) ? `${spaced(owner)} is ${spaced(measure)}` : `${owning(spaced(owner))} ${spaced(measure)}`,
  );
  if (worded === name) return name;
  const compared = worded.replace(/ *([<>]=?|[=!]=) */g, (_, sign: '<') => ` is ${COMPARISONS[sign]} `);
  return (kind === 'flag' ? `Chance that ${compared}` : compared).replaceAll('  ', ' ');
}

/** A key of a card or a knob: "miss damage", "BS". */
export function keyWords(id: string): string {
  return id.length <= 2 && !['at', 'by', 'do', 'to', 'if', 'on', 'id'].includes(id) ? id.toUpperCase() : spaced(id);
}

/** "juve's cover" for `fighters.juve.cover`. What is no path, such as the name of an axis, stays as it is. */
export function pathLabel(path: string): string {
  const [section, owner, ...rest] = path.split('.');
  if (owner === undefined || !SECTIONS.test(section)) return path;
  if (section === 'game' && rest.length > 1 && /^(actions|reactions|traits)$/.test(owner))
    return pathLabel(['rules', ...rest].join('.'));
  const words = (parts: string[]) =>
    parts
      .join('.')
      .replace(/\bat\.([01])$/, (_, axis) => `${'xy'[axis]}-position`)
      .replace(/\bdo\.(?=\d)/g, 'effect.')
      .split('.')
      .map((part) => (/^\d+$/.test(part) ? String(Number(part) + 1) : keyWords(part)))
      .join(' ');
  if (section === 'values' || section === 'rolls') return path.slice(section.length + 1);
  if (rest.length === 0 || section === 'battle' || section === 'mission')
    return section === 'fighters' ? spaced(owner) : words(section === 'battle' ? [owner, ...rest] : path.split('.'));
  const isPlace = /^\d+$/.test(owner);
  const name = isPlace ? `${section === 'steps' ? 'step' : section} ${Number(owner) + 1}` : spaced(owner);
  return `${owning(name)} ${words(rest)}`;
}
