import { listed } from '../../core/names.js';
import { counted, valueLabel } from '../../report/cases.js';
import { pathLabel } from '../../report/labels.js';
import { metricWords } from '../../report/words.js';
import { formatChange, formatCount, formatEstimate, formatGap, isPoint, unitOf } from '../../stats/figures.js';
import type { Estimate } from '../../stats/results.js';
import { type Conclusion, type Factor, fateOf, largestMove, type Move, type Sensitivity, signOf } from './result.js';

const [LEADERS, MOST_NAMED] = [3, 4];

export function figureWords({ metric, against, variant }: Sensitivity): string {
  if (against !== undefined) return `the change in ${metricWords(metric)} with ${variant}, against ${against}`;
  const figure = `the ${metric.kind === 'flag' ? 'chance' : 'mean'} of ${metricWords(metric)}`;
  return variant === 'default' ? figure : `${figure} with ${variant}`;
}

export function effectText({ metric }: Sensitivity, effect: Estimate): string {
  return formatChange(effect, unitOf(metric));
}

export function leadText({ metric, conclusion }: Sensitivity, lead: Estimate): string {
  return formatChange(lead, conclusion?.of === 'sides' ? 'chance' : unitOf(metric));
}

const moveWords = (factor: Factor, move: Move) =>
  `${pathLabel(factor.path)} from ${valueLabel(factor.value)} to ${valueLabel(move.value)}`;

function someOf(items: string[]): string {
  const rest = items.length - MOST_NAMED;
  return rest > 1 ? `${items.slice(0, MOST_NAMED).join('; ')}; and ${rest} more` : items.join('; ');
}

export function sensitivityFindings(result: Sensitivity): string[] {
  const { metric, against, figure, factors, parameters } = result;
  const points = unitOf(metric) === 'chance' ? ' points' : '';
  const standing = against === undefined ? formatEstimate(figure, unitOf(metric)) : effectText(result, figure) + points;
  const looks = factors.flatMap(({ moves }) => moves).length;
  const clear = factors.filter((factor) => signOf(largestMove(factor)?.effect ?? figure, looks) && factor.rank);
  const leaders = clear.slice(0, LEADERS).map((factor, place) => {
    const move = largestMove(factor) as Move & { effect: Estimate };
    const level = clear.filter(({ rank }) => rank === factor.rank).length;
    const opening =
      place === 0 ? 'What matters most' : clear[place - 1].rank === factor.rank ? 'Level with it' : 'Next';
    const tail =
      place === LEADERS - 1 && clear[LEADERS]?.rank === factor.rank ? ` In all, ${level} share that rank.` : '';
    return `${opening}: moving ${moveWords(factor, move)} changes it by ${effectText(result, move.effect)}${points}.${tail}`;
  });
  const isSampled = factors.some(({ moves }) => moves.some(({ trials }) => trials));
  const held = Object.entries(parameters).map(([axis, value]) => `${axis} = ${valueLabel(value)}`);
  return [
    `As it stands, ${figureWords(result)}${against === undefined ? '' : ','} is ${standing}.`,
    ...(leaders.length > 0 ? leaders : [`No one step changes it${isSampled ? ' by more than chance would' : ''}.`]),
    ...conclusionFindings(result),
    ...(held.length > 0 ? [`The sweep is held at ${listed(held, 'and')}.`] : []),
  ];
}

function claimOf({ metric }: Sensitivity, { of, first, second, lead }: Conclusion): string {
  const [ahead, behind] = lead.mean < 0 ? [second, first] : [first, second];
  if (of === 'sides')
    return `side ${ahead} wins more often than side ${behind}, by ${formatGap(lead, 'chance')} points`;
  const gap = `${formatGap(lead, unitOf(metric))}${unitOf(metric) === 'chance' ? ' points' : ''}`;
  return `${metricWords(metric)} is ${unitOf(metric) === 'chance' ? 'likelier' : 'higher'} with ${ahead} than with ${behind}, by ${gap}`;
}

function conclusionFindings(result: Sensitivity): string[] {
  const { conclusion, factors } = result;
  const rulings = factors.filter(({ kind, compared }) => kind === 'ruling' && !compared);
  const other = factors.some(({ kind, compared }) => kind === 'ruling' && compared) ? 'other ' : '';
  const none = rulings.length === 0 && `No ${other}disputed ruling is in play.`;
  if (!conclusion || signOf(conclusion.lead) === 0) {
    const looks = rulings.flatMap(({ moves }) => moves).length;
    const leads = rulings.flatMap((factor) =>
      factor.moves.flatMap((move) => {
        const way = move.lead && signOf(move.lead, looks);
        return way ? `${moveWords(factor, move)} puts ${way > 0 ? conclusion?.first : conclusion?.second} ahead` : [];
      }),
    );
    const [largest] = rulings;
    const move = largest && largestMove(largest);
    return [
      conclusion &&
        `No conclusion can be drawn between ${conclusion.first} and ${conclusion.second}: ${isPoint(conclusion.lead) ? 'they are level' : 'they cannot be told apart on these dice'}.`,
      none,
      leads.length > 0 && `That depends on a disputed ruling: changing ${someOf(leads)}.`,
      rulings.length > 0 &&
        !move &&
        leads.length === 0 &&
        `No disputed ruling changes it, of ${rulings.length} in play.`,
      move &&
        `The disputed ruling that matters most is ${moveWords(largest, move)}: ${effectText(result, move.effect)}.`,
    ].filter((finding) => typeof finding === 'string');
  }
  const fated = (among: Factor[], fate: string) =>
    among.flatMap((factor) =>
      factor.moves.filter((move) => fateOf(conclusion, factor, move) === fate).map((move) => moveWords(factor, move)),
    );
  const [reversed, level] = [fated(rulings, 'reversed'), fated(rulings, 'level')];
  const untried = rulings.flatMap((factor) =>
    factor.moves.flatMap((move) => (move.lead ? [] : moveWords(factor, move))),
  );
  const others = factors.filter(({ kind }) => kind !== 'ruling');
  const [overturned, evened] = [fated(others, 'reversed'), fated(others, 'level')];
  return [
    `The conclusion is that ${claimOf(result, conclusion)}.`,
    none,
    rulings.length > 0 &&
      reversed.length + level.length === 0 &&
      `It holds under every other reading ${untried.length > 0 ? 'that could be tried ' : ''}of the ${counted(rulings.length, 'disputed ruling')} in play, taken one at a time.${narrowest(result, conclusion, rulings)}`,
    reversed.length > 0 && `It depends on a disputed ruling. It is reversed by changing ${someOf(reversed)}.`,
    level.length > 0 && `Under another reading the two cannot be told apart: ${someOf(level)}.`,
    untried.length > 0 && `There is no figure, or no legal case, on changing ${someOf(untried)}.`,
    overturned.length > 0 && `One step reverses it: ${someOf(overturned)}.`,
    evened.length > 0 && `One step leaves the two level: ${someOf(evened)}.`,
  ].filter((finding) => finding !== false);
}

/** A lead that holds may still lose most of its size. */
function narrowest(result: Sensitivity, { lead }: Conclusion, rulings: Factor[]): string {
  const [least] = rulings
    .flatMap((factor) => factor.moves.flatMap((move) => (move.lead ? { factor, move, left: move.lead } : [])))
    .sort((one, other) => Math.abs(one.left.mean) - Math.abs(other.left.mean));
  if (!least || Math.abs(least.left.mean) > Math.abs(lead.mean) / 2) return '';
  return ` But changing ${moveWords(least.factor, least.move)} cuts the gap to ${leadText(result, least.left).replace(/^[+-]/, '')}.`;
}

export function sensitivityMethod({ factors, seed, game, caveat }: Sensitivity): string {
  const moves = factors.flatMap((factor) => factor.moves);
  const trials = [...new Set(moves.flatMap((move) => move.trials ?? []))].sort((a, b) => a - b).map(formatCount);
  const idle = factors.filter(({ rank, moves }) => rank === undefined && moves.some(({ effect }) => effect)).length;
  const illegal = moves.filter((move) => move.illegal !== undefined).length;
  const exact = moves.filter(({ method }) => method === 'exact').length;
  return [
    `Game: ${game}. Of ${counted(factors.length, 'factor')}, each moved alone, ${idle} left this figure unchanged${trials.length > 0 ? ' on these dice' : ''}.`,
    illegal > 0 && `${counted(illegal, 'move')} could not be made; summary.csv says why.`,
    exact > 0 && (trials.length > 0 ? `Exact in ${counted(exact, 'move')}.` : 'Exact: no dice were sampled.'),
    trials.length > 0 &&
      `Seed ${seed}, ${[...new Set([trials[0], trials.at(-1)])].join(' to ')} trials a move, all on the same dice. Ranges and ± are 95% intervals, and factors that cannot be told apart share a rank.`,
    caveat,
  ]
    .filter(Boolean)
    .join(' ');
}
