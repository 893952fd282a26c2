import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '../core/errors.js';
import { namedGame } from './named-game.js';

/** Writes a commented scenario that runs as it is, and gives its path. It never replaces a file. */
export async function init(gameName: string, file?: string): Promise<string> {
  const game = await namedGame(gameName);
  const path = file ?? `${game.id}.yaml`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, game.starter, { flag: 'wx' });
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    const exists = code === 'EEXIST' && syscall === 'open';
    const cause = exists
      ? `It is there already. Name another: steelyard init ${game.id} FILE`
      : `It cannot be written (${message}).`;
    throw new InputError([{ file: path, message: cause }]);
  }
  return path;
}
