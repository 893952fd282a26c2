// Holds that the built-in games use nothing that a plug-in cannot, and that all a plug-in can use is in its manual.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const [root = 'src', manual = 'docs/write-a-game/plugins.md'] = process.argv.slice(2);
const read = (file) => readFileSync(posix.join(root, file), 'utf8');

/** Each name that a file takes from another, with the name that it gives it. A whole module is `*`. */
function* takenBy(file) {
  const statement = /(?:\{([^{}]*)\}\s*from|from|import)\s*\(?\s*'(\.[^']+)'/g;
  for (const [, names = '*', specifier] of read(file).matchAll(statement)) {
    const from = posix.join(posix.dirname(file), specifier);
    for (const item of names.split(',').filter((each) => each.trim())) {
      const [name, as = name] = item
        .trim()
        .replace(/^type\s+/, '')
        .split(/\s+as\s+/);
      yield { from, name, as };
    }
  }
}

const surface = [...takenBy('plugin.ts')];
const isPublic = (taken) => surface.some(({ from, name }) => from === taken.from && name === taken.name);
const gameFiles = readdirSync(posix.join(root, 'games'), { recursive: true })
  .map((file) => `games/${file.replaceAll('\\', '/')}`)
  .filter((file) => /^games\/[^/]+\/.*\.ts$/.test(file));
const documented = readFileSync(manual, 'utf8');

const faults = [
  ...gameFiles.flatMap((file) =>
    [...takenBy(file)]
      .filter((taken) => /^(core|dice|language|engine)\//.test(taken.from) && !isPublic(taken))
      .map(({ name, from }) => `${root}/${file} takes ${name} from ${from}, but plugin.ts does not export it`),
  ),
  ...surface.filter(({ name }) => name === '*').map(({ from }) => `plugin.ts must name what it exports from ${from}`),
  ...surface
    .filter(({ as }) => as !== '*' && !documented.includes(`\`${as}\``))
    .map(({ as }) => `plugin.ts exports ${as}, but ${manual} does not list it`),
];
console.log(
  faults.length > 0 ? faults.join('\n') : `The games keep to the ${surface.length} names of steelyard/plugin.`,
);
process.exitCode = faults.length > 0 ? 1 : 0;
