import type { Game } from '../engine/rules/game.js';
import { child, entriesOf } from '../files/tree.js';
import { filesOfGame } from '../scenario/game-of.js';
import type { Unsaved } from '../studies/common/inputs.js';
import type { JobOptions } from '../studies/common/job.js';
import { learn } from '../studies/learn/learn.js';
import { learningDocument, learningFiles } from '../studies/learn/report/files.js';
import { price } from '../studies/price/price.js';
import { priceDocument } from '../studies/price/report/document.js';
import { priceFiles } from '../studies/price/report/files.js';
import { traitsDocument, traitsFiles } from '../studies/traits/report/files.js';
import { traits } from '../studies/traits/traits.js';
import { tuningDocument, tuningFiles } from '../studies/tune/report/files.js';
import { makesNoDifference } from '../studies/tune/result.js';
import { tune } from '../studies/tune/tune.js';
import { worthDocument, worthFiles } from '../studies/worth/report/files.js';
import { worth } from '../studies/worth/worth.js';
import { type Draft, readDraft } from './forms/draft.js';
import type { Result } from './kept.js';
import type { Request } from './requests.js';

/** As a command would be given it. */
export function gameNameOf(game: Game): string {
  const plain = game.withoutHouseRules ?? game;
  return filesOfGame(plain)[0] ?? plain.id;
}

/** Runs a command's own job, on threads of its own, so that the sliders still answer. */
export async function runStudy(
  input: Unsaved,
  asked: Request<'study'>['study'],
  options: Pick<JobOptions, 'plugins' | 'threads' | 'signal' | 'onProgress'>,
): Promise<Result & { best?: number }> {
  switch (asked.command) {
    case 'traits': {
      const result = await traits(input, options);
      return { report: { document: () => traitsDocument(result), files: () => traitsFiles(result, {}) } };
    }
    case 'worth': {
      const result = await worth(input, { ...asked, ...options });
      return { report: { document: () => worthDocument(result), files: () => worthFiles(result, {}) } };
    }
    case 'learn': {
      const result = await learn(input, { ...asked, ...options });
      return { report: { document: () => learningDocument(result), files: () => learningFiles(result, {}, {}) } };
    }
    case 'price': {
      const { game, merged } = (await readDraft(input, undefined, options)) as Draft;
      // The scenario brings its rules either way, and its profiles take the place of the game's ready ones.
      const hasOwn = entriesOf(child(merged, 'profiles')).length > 0;
      const [rosters, include] = hasOwn ? [[input.file], []] : [[], [input.file]];
      const priced = await price(rosters, { ...asked, ...options, game: gameNameOf(game), include });
      const result = { ...priced, warnings: priced.warnings.filter((line) => !line.startsWith('This study enters')) };
      return { report: { document: () => priceDocument(result), files: () => priceFiles(result, {}) } };
    }
    case 'tune': {
      const result = await tune(input, { ...asked, ...options });
      const report = { document: () => tuningDocument(result), files: () => tuningFiles(result, {}) };
      return { report, best: makesNoDifference(result) ? undefined : result.best };
    }
  }
}
