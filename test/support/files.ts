import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The text of every file under a folder, by its path. */
export function filesIn(...path) {
  const folder = join(...path);
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

/** Waits for something that another process will do. The test's own time limit ends a wait in vain. */
export async function eventually(holds) {
  while (!holds()) await new Promise((resolve) => setTimeout(resolve, 20));
}
