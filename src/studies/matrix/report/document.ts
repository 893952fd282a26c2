import { heading, list } from '../../../report/document/blocks.js';
import type { Block, Document, Table } from '../../../report/document/model.js';
import { formatCount, formatEstimate } from '../../../stats/figures.js';
import { matrixFindings, matrixMethod, worthNotes } from '../findings.js';
import { mixChart, priceChart, ratingChart, winChart, worthChart } from './charts.js';
import { dominatedTable, ends, mixTable, priceTable, rankingTable, worthTable } from './tables.js';
import { percent, pointsText, sentences, type View } from './words.js';

const MOST_PRICES = 15;
const MOST_ROWS = 25;
/** A roster up to this size is shown whole. */
const WHOLE = 60;

const UNSEEN = [
  'Objectives. Most games are won by holding ground or carrying treasure, where more bodies count for more than better ones.',
  'Speed. It counts here only for who strikes first, and not for reaching an objective or choosing a fight.',
  'Support. Abilities that help friends, hinder enemies or lead a force have nobody to work on.',
  'Mixed forces and terrain. Nobody screens a shooter, gangs up with a different friend or picks the ground.',
  'Limits on choice. Entrants are compared across factions and roles, which a legal force may not swap.',
];

const paragraph = (...parts: (string | false | undefined)[]): Block => ({
  kind: 'paragraph',
  text: sentences(...parts).join(' '),
});
const table = (body: Table): Block => ({ kind: 'table', ...body });

function rest(shown: number, all: number, file: string): Block[] {
  return shown < all
    ? [{ kind: 'paragraph', text: `${shown} of ${formatCount(all)}; ${file} has all.`, quiet: true }]
    : [];
}

export function matrixTitle({ entrants, mode }: View): string {
  return `${formatCount(entrants.length)} entrants, everyone against everyone, ${mode === 'duel' ? 'in duels' : 'at equal points'}`;
}

export function matrixDocument(view: View): Document {
  const analysis = [ranking, wins, prices, worth, mix, dominated];
  return {
    title: matrixTitle(view),
    blocks: [
      ...list(matrixFindings(view), 'highlight'),
      ...list(sentences(view.caveat, ...view.warnings), 'warning'),
      ...(view.profiles > 1 ? analysis : [ranking, dominated]).flatMap((section) => section(view)),
      heading(`What ${view.mode === 'duel' ? 'a duel' : 'these fights'} cannot see`),
      ...list(UNSEEN),
      ...(view.setUp.length > 0 ? [heading('How the fights were set up'), ...list(view.setUp)] : []),
      { kind: 'paragraph', text: matrixMethod(view), quiet: true },
    ],
  };
}

function ranking(view: View): Block[] {
  const count = view.entrants.length;
  const places = count <= WHOLE ? ends(count, count, 0) : ends(count, MOST_ROWS, 10);
  return [
    heading('Ranking'),
    paragraph(
      'A lead of 100 in rating predicts a score of 64%, and one of 400 a score of 91%.',
      'A score is the share of fights won, with a draw as half.',
      view.entrants.some(({ ranks }) => ranks[0] < ranks[1]) &&
        '"Could be" spans the neighbours that an entrant cannot be told from.',
    ),
    ratingChart(view, places),
    table(rankingTable(view, places)),
    ...rest(places.length, count, 'entrants.csv'),
  ];
}

function wins(view: View): Block[] {
  return [
    heading('The win matrix'),
    paragraph(
      'Where strength alone decides, the map fades evenly from blue at the top right to orange at the bottom left.',
      'A cell that breaks the pattern is a counter, or the luck of a few fights.',
    ),
    winChart(view),
  ];
}

function prices(view: View): Block[] {
  const { pricing, mode } = view;
  if (!pricing || (mode === 'duel' && pricing.unpriced)) return [];
  const { rise, explained = 0, doubling } = pricing;
  const side = (title: string, places: number[]) => {
    const shown = places.slice(0, MOST_PRICES);
    if (shown.length === 0) return [];
    return [heading(title, 3), table(priceTable(view, shown)), ...rest(shown.length, places.length, 'entrants.csv')];
  };
  return [
    heading('Prices'),
    rise
      ? paragraph(
          `The roster charges ${formatEstimate(rise, 'chance')} more for 100 more in rating, and ratings explain ${percent(explained)} of the variation in cost.`,
          'A suggested cost is the going rate for that rating. Its interval is the doubt about that rate, and leaves out all that a duel cannot see.',
        )
      : paragraph(
          'Each side has paid for what it fields, so a rating away from 0 is a mispricing.',
          doubling &&
            `Among entrants that are otherwise alike, twice the cost goes with ${pointsText(doubling)} in rating. ` +
              'A suggested cost uses that rate to reach 0. It is a first guess: fighters come in whole numbers, so try it and run again.',
        ),
    priceChart(view, MOST_PRICES),
    ...side('Underpriced', view.bargains),
    ...side('Overpriced', view.overpriced),
  ];
}

function worth(view: View): Block[] {
  const { worth, explained } = view.characteristics;
  const notes = list(worthNotes(view));
  const title = heading('What each characteristic is worth');
  if (worth.length === 0) return notes.length > 0 ? [title, ...notes] : [];
  return [
    title,
    paragraph(
      'Each figure is what one more goes with across this roster, while the others stay the same.',
      `Together they explain ${percent(explained ?? 0)} of the variation in rating.`,
      view.mode === 'equal-points' && 'At equal points, one that raises the rating is charged too little.',
      worth[0].points &&
        'Its worth in points is its effect on the suggested cost, beside its effect on the listed one.',
    ),
    worthChart(view),
    table(worthTable(view)),
    ...notes,
  ];
}

function mix(view: View): Block[] {
  const { mix, resamples } = view.equilibrium;
  return [
    heading('What min-maxers would field'),
    paragraph(
      'In the equilibrium mix no entrant scores over 50% against the table, so nobody gains by changing.',
      view.mode === 'duel' && view.pricing && 'Duels ignore cost; fights at equal points do not.',
      view.fit.explained === null && 'As every pairing is even, any other mix would do as well.',
      resamples > 0 && `To show how much is luck, the fights' noise was drawn again ${resamples} times.`,
    ),
    ...(mix.length > 1 ? [mixChart(view)] : []),
    table(mixTable(view, MOST_ROWS)),
    ...rest(MOST_ROWS, mix.length, 'mix.csv'),
  ];
}

function dominated(view: View): Block[] {
  const places = [...view.entrants.keys()].filter((place) => view.entrants[place].dominatedBy);
  if (places.length === 0) return [];
  const shown = places.slice(0, view.entrants.length <= WHOLE ? WHOLE : MOST_ROWS);
  return [
    heading('Dominated choices'),
    paragraph(
      view.mode === 'duel' && view.pricing
        ? 'For each of these, another is surely better over the field at no more cost, or as good for less,'
        : 'For each of these, another is surely better over the field,',
      'and is behind against no opponent by more than noise. A rival from the same faction is named where there is one.',
    ),
    table(dominatedTable(view, shown)),
    ...rest(shown.length, places.length, 'entrants.csv'),
  ];
}
