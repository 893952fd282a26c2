import { INK } from '../../../report/charts/theme.js';
import type { Film } from '../../../report/document/model.js';
import { escaped } from '../../../report/text.js';
import type { Picture, Reel } from '../../../stats/results.js';
import { Panel, scoreOf } from './pictures.js';

/** More fighters than this, and only those whom a scene is about are named in it. */
const MOST_NAMED = 6;

/** A trial as scenes on one table. A shape is written once for each run of scenes that it stays the same in. */
export function filmOf(title: string, { start, scenes }: Reel): Film {
  const pictures = [start];
  for (const { fighters = {}, markers, points, terrain } of scenes) {
    const last = pictures[pictures.length - 1];
    pictures.push({
      ...last,
      fighters: last.fighters.map((each, place) => fighters[place] ?? each),
      ...{ markers: markers ?? last.markers, points: points ?? last.points, terrain: terrain ?? last.terrain },
    });
  }
  const panel = new Panel(pictures, 24);
  const told = [{ heading: 'At the start', lines: [] }, ...scenes];
  const layers: (Film['layers'][number] & { depth: number })[] = [];
  const showing = new Map<string, Film['layers'][number]>();
  let round = '';
  for (const [scene, picture] of pictures.entries()) {
    const { heading } = told[scene];
    const before = pictures[scene - 1] ?? picture;
    round = /^Round \d+$/.test(heading) ? heading : round;
    const actor = picture.fighters.find(({ name }) => heading.startsWith(`${name}: `));
    const isNamed = (each: Picture['fighters'][number], place: number) =>
      picture.fighters.length <= MOST_NAMED ||
      each === actor ||
      each !== before.fighters[place] ||
      heading.endsWith(` ${each.name}`);
    const depths = [
      [
        panel.ruler(),
        `<text x="12" y="18" font-size="13" fill="${INK}">${escaped((round || 'The table') + scoreOf(picture))}</text>`,
      ],
      ...panel.layers(picture, isNamed),
      [...panel.trails(before, picture), ...(actor ? panel.rings(actor) : [])],
    ];
    for (const [depth, shapes] of depths.entries())
      for (const svg of shapes) {
        const layer = showing.get(svg);
        if (layer && layer.to >= scene) layer.to = scene + 1;
        else showing.set(svg, layers[layers.push({ svg, from: scene, to: scene + 1, depth }) - 1]);
      }
  }
  return { title, frame: panel.size, layers: layers.sort((one, other) => one.depth - other.depth), scenes: told };
}
