import { isDeepStrictEqual } from 'node:util';
import type { ToldPart } from '../dice/recorded.js';
import type { Picture } from '../engine/table/picture.js';
import type { Reel, Scene } from '../stats/results.js';

/** `pictures` are of the start, and of the end of each part. A scene keeps only what is new in its own. */
export function reelOf(parts: readonly ToldPart[], pictures: readonly Picture[], isCut: boolean): Reel {
  const scenes = parts.map((part, place): Scene => {
    const [before, now] = [pictures[place], pictures[place + 1]];
    const fighters = [...now.fighters.entries()].filter(([at, each]) => !isDeepStrictEqual(each, before.fighters[at]));
    const others = (['markers', 'points', 'terrain'] as const).filter(
      (key) => !isDeepStrictEqual(now[key], before[key]),
    );
    return {
      ...part,
      ...(fighters.length > 0 && { fighters: Object.fromEntries(fighters) }),
      ...Object.fromEntries(others.map((key) => [key, now[key]])),
    };
  });
  return { start: pictures[0], scenes: isCut ? [...scenes, { heading: '(The trial goes on.)', lines: [] }] : scenes };
}
