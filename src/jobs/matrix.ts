import { analyseField, type Matrix } from '../analysis/matrix/matrix.js';
import { slug } from '../core/names.js';
import { idOf } from '../scenario/find.js';
import { type FieldOptions, fightField } from './matrix/field.js';

export interface MatrixOptions extends FieldOptions {
  /** The folder to write the report under. Without it nothing is written. */
  out?: string;
  /** Also write each chart as a PNG. */
  png?: boolean;
  /** Told of the report, once it is on disk. */
  onReport?: (id: string, folder: string) => void;
}

/** Fights everyone in some rosters against everyone, and rates them. With no file, the game's ready profiles fight. */
export async function matrix(files: string | readonly string[], options: MatrixOptions): Promise<Matrix> {
  const rosters = [files].flat();
  const field = await fightField(rosters, options);
  const result = analyseField(field);
  const { out, png, signal } = options;
  if (out !== undefined) {
    const { writeMatrix } = await import('../report/matrix/write.js');
    signal?.throwIfAborted();
    const id = reportId(rosters, result, options);
    const { folder } = await writeMatrix(result, field, id, { out, png });
    options.onReport?.(id, folder);
  }
  return result;
}

/** One roster's reports for different factions, or at equal points, do not replace each other. */
function reportId(rosters: readonly string[], { game, mode }: Matrix, { faction = [] }: MatrixOptions): string {
  const name = rosters.length > 0 ? idOf(rosters[0]) : game;
  return [name, ...[faction].flat().map(slug), ...(mode === 'duel' ? [] : [mode])].join('-');
}
