import { filmHtml } from '../../report/document/watching.js';
import type { Workers } from '../../run/task.js';
import { replayOf } from '../../studies/run/replay.js';
import { filmOf } from '../../studies/run/report/film.js';
import { toldLabel, toldParts } from '../../studies/run/report/told.js';
import type { Run } from '../kept.js';
import type { Told, Trial } from '../protocol.js';

/** Tells a trial of the very scenario that the bars came from, whatever has been typed since. */
export async function tellTrial({ scenario, look }: Run, asked: Trial, workers: Workers): Promise<Told> {
  const { from = 1, ...options } = asked;
  const trials = Math.max(...look.result.cases.map((each) => each.trials ?? 0));
  const search = { ...options, trial: from, trials: Math.max(1, trials - from + 1) };
  const told = await replayOf(scenario, search, workers, true);
  const title = toldLabel(told);
  return { title, trial: told.trial, parts: toldParts(told), film: told.reel && filmHtml(filmOf(title, told.reel)) };
}
