import { formatChange, formatCost, formatCount } from '../../stats/figures.js';
import { SPARE_PROFILES } from '../common/lineup/regression.js';
import {
  counted,
  isSure,
  listed,
  percent,
  pointsText,
  profileName,
  ratingText,
  scoreText,
  sentences,
  shareText,
  type View,
} from './report/words.js';
import type { Entrant, Pricing } from './result.js';

const [GOOD_FIT, POOR_FIT] = [0.9, 0.6];
/** A profile in fewer of the resampled mixes than this may owe its place to luck. */
const FIRM = 0.95;

const UNPRICED: Record<NonNullable<Pricing['unpriced']>, string> = {
  'too-few': 'that needs three different entrants with a cost and a measured rating',
  'one-cost': 'all cost the same, so nothing shows what strength should cost',
  'no-trend': 'cost does not rise with strength in this roster',
  'no-exchange-rate': 'the roster does not show how far a change of cost moves a rating, only which way to go',
};

export function matrixFindings(view: View): string[] {
  if (view.profiles < 2) return ['All the entrants fight alike, so there is nothing to rank.', ...dominated(view)];
  return [
    ...leaders(view),
    ...prices(view),
    ...fit(view),
    ...mix(view),
    ...dominated(view),
    ...worth(view),
    view.mode === 'duel'
      ? 'These are duels: they cannot see objectives, speed or support, which a cost may be paying for.'
      : 'These are fights on their own: they cannot see objectives, speed or support, which a cost may be paying for.',
  ];
}

function leaders(view: View): string[] {
  const { entrants, names, mode, fit } = view;
  const [first, last] = [entrants[0], entrants[entrants.length - 1]];
  if (fit.explained === null || entrants.every(({ ranks }) => ranks[0] === 1 && ranks[1] === entrants.length)) {
    return [`The ratings cannot tell any of the ${formatCount(entrants.length)} entrants apart.`];
  }
  const lastPlace = entrants.findIndex(({ profile }) => profile === last.profile);
  const rivals = names.slice(0, first.ranks[1]).filter((_, k) => entrants[k].profile !== first.profile);
  const figures = (entrant: Entrant) => `rated ${ratingText(entrant)}, it scores ${scoreText(entrant.score)}`;
  const [best, worst] = mode === 'duel' ? ['is the strongest', 'is the weakest'] : ['does best', 'does worst'];
  const top = `${profileName(view, 0)} ${best}${mode === 'duel' ? '' : ' at equal points'}`;
  const gaps = fit.breaks.filter((count) => !entrants[count - 1].bound && !entrants[count].bound);
  return sentences(
    sentences(
      `${top}: ${figures(first)} against the field.`,
      rivals.length > 0 && `${listed(rivals)} cannot be told from it.`,
      `${profileName(view, lastPlace)} ${worst}: ${figures(last)}.`,
    ).join(' '),
    first.bound && `${names[0]} all but never loses, so the fights set no upper limit to its rating.`,
    last.bound && `${names[lastPlace]} all but never wins, so the fights set no lower limit to its rating.`,
    gaps.length > 0 &&
      `The field falls into tiers, after ${gaps.length > 1 ? 'ranks' : 'rank'} ${listed(gaps.map(String))}: ` +
        'a higher tier all but never loses to a lower, so the gaps between them may be wider than the ratings show.',
  );
}

function fit({ fit: { explained, miss, surprise }, names, profiles, pairings }: View): string[] {
  const draws = pairings.draws > 0.25 && `${percent(pairings.draws)} of fights are drawn, and count as half a win.`;
  if (explained === null) return sentences('No pairing is uneven beyond noise.', draws);
  if (profiles < 3) return sentences(draws);
  const verdict =
    explained >= GOOD_FIT
      ? 'One number describes an entrant well'
      : explained >= POOR_FIT
        ? 'One number describes an entrant only roughly'
        : 'Ratings mislead here, as who wins depends on the opponent';
  const size = miss < 0.005 ? 'under 1 percentage point' : counted(Math.round(miss * 100), 'percentage point');
  return sentences(
    sentences(
      `${verdict}: ratings explain ${percent(explained)} of the variation among pairings, and typically miss by ${size}.`,
      surprise &&
        `At worst, ${names[surprise.winner.entrant]} scores ${scoreText(surprise.score)} against ` +
          `${names[surprise.loser.entrant]}, where they predict ${percent(surprise.predicted)}.`,
    ).join(' '),
    draws,
  );
}

function prices({ pricing, entrants, names, bargains, overpriced, mode }: View): string[] {
  if (!pricing) return [];
  const { unpriced, rise, tilt } = pricing;
  const told = ([entrant]: number[], what: string) => {
    if (entrant === undefined) return false;
    const { cost, suggestedCost } = entrants[entrant];
    const fair = mode === 'duel' ? 'the going rate for its strength is' : 'would break even at roughly';
    const suggestion = suggestedCost ? `, and ${fair} ${formatCost(suggestedCost)}` : '';
    return `${names[entrant]} is ${what}: it costs ${cost}${suggestion}.`;
  };
  const isJudged = mode === 'equal-points' || !unpriced;
  return sentences(
    mode === 'equal-points' &&
      'Cost is already paid for in these fights, so a fair price rates 0: ' +
        `${formatCount(bargains.length)} rate surely above it and ${formatCount(overpriced.length)} below.`,
    told(bargains, 'the top bargain'),
    told(overpriced, 'the most overpriced'),
    isJudged && bargains.length + overpriced.length === 0 && 'No entrant is mispriced beyond doubt.',
    rise && !isSure(rise) && 'Cost follows strength too loosely here for the suggested costs to mean much.',
    tilt &&
      isSure(tilt) &&
      `${tilt.mean < 0 ? 'Cheap' : 'Dear'} entrants do better for their points: ` +
        `each doubling of cost goes with ${pointsText(tilt)} in rating.`,
    unpriced && `No costs are suggested: ${UNPRICED[unpriced]}.`,
  );
}

function mix(view: View): string[] {
  const { equilibrium, entrants, mode, pricing } = view;
  if (view.fit.explained === null) return [];
  const members = equilibrium.mix.filter(({ share }) => share > 0);
  const named = members.map((member) => `${profileName(view, member.entrant)} at ${shareText(member)}`);
  const shaky = members.filter(({ presence }) => presence !== null && presence < FIRM).length;
  const inMix = new Set(members.map(({ entrant }) => entrants[entrant].profile));
  const outside = entrants.filter(({ profile }) => !inMix.has(profile));
  const close = outside.filter(({ againstMix }) => againstMix.interval[1] >= 0.5 - 1e-6).length;
  const bestReply = Math.max(...entrants.map(({ againstMix }) => againstMix.mean));
  const choice = members.length > 1 ? `a mix of ${listed(named)}` : `only ${profileName(view, members[0].entrant)}`;
  return [
    sentences(
      `${mode === 'duel' && pricing ? 'With cost no object, min-maxers' : 'Min-maxers'} would field ${choice}.`,
      !equilibrium.settled &&
        `That is approximate, as the true mix is too wide to solve: the best reply scores ${(bestReply * 100).toFixed(1)}%.`,
      members[0].presence === null && 'It is too wide to resample, and its shares may be mostly noise.',
      shaky > 0 &&
        `Noise alone could remove ${members.length > 1 ? `${shaky} of its ${members.length} profiles` : 'it'}.`,
      close > 0 && `${counted(close, 'other entrant')} may break even against it too.`,
    ).join(' '),
  ];
}

function dominated({ entrants, names, mode, pricing }: View): string[] {
  const beaten = [...entrants.keys()].filter((k) => entrants[k].dominatedBy);
  if (beaten.length === 0) return ['No entrant can be shown to be dominated.'];
  const cost = mode === 'duel' && pricing ? ' costs no more and' : '';
  const rival = names[entrants[beaten[0]].dominatedBy?.entrant ?? 0];
  return [
    `${formatCount(beaten.length)} of ${counted(entrants.length, 'entrant')} ${beaten.length > 1 ? 'are' : 'is'} ` +
      `dominated: another${cost} does at least as well against every opponent. ` +
      `${beaten.length > 1 ? 'The best of them' : 'It'} is ${names[beaten[0]]}, outdone by ${rival}.`,
  ];
}

function worth({ characteristics, mode }: View): string[] {
  const top = characteristics.worth.find(({ rating }) => isSure(rating));
  if (!top) return [];
  const { name, rating, points, charged } = top;
  const figure = (estimate: typeof rating) => formatChange(estimate, 'number');
  const inPoints =
    points && charged ? `: ${figure(points)} in fair cost, where the roster charges ${figure(charged)}` : '';
  const lead =
    mode === 'duel'
      ? `The characteristic that sets entrants furthest apart is ${name}.`
      : `The most ${rating.mean > 0 ? 'under' : 'over'}charged characteristic is ${name}.`;
  return [`${lead} One more goes with ${figure(rating)} in rating${inPoints}.`];
}

/** What the fit of characteristics had to leave out. */
export function worthNotes({ characteristics: { constant, collinear, unfitted } }: View): string[] {
  return sentences(
    unfitted.length > 0 &&
      `There are too few different profiles to say what ${listed(unfitted, 12)} may be worth: ` +
        `that needs ${SPARE_PROFILES} more profiles than characteristics.`,
    constant.length > 0 && `Left out, being the same for all that were fitted: ${listed(constant, 12)}.`,
    ...collinear.map(
      ({ name, follows }) =>
        `Left out: ${name}, which follows exactly from ${listed(follows, 12)}. Its worth is counted there.`,
    ),
  );
}

export function matrixMethod({ game, seed, entrants, profiles, pairings }: View): string {
  const { exact, sampled, fights } = pairings;
  return sentences(
    `Game: ${game}. ${counted(entrants.length, 'entrant')} with ${counted(profiles, 'distinct profile')}.`,
    exact > 0 && `${counted(exact, 'pairing')} solved exactly.`,
    sampled > 0 && `${counted(sampled, 'pairing')} sampled in ${counted(fights, 'fight')}, seed ${seed}.`,
    'Intervals are 95%.',
  ).join(' ');
}
