// Holds the import direction of src/: see docs/develop/architecture.md.
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';

/** Each imports only from those before it. `engine` and `studies` are the files and folders that are not named. */
const LAYERS = [
  ...['core', 'dice', 'language'],
  ...['table', 'rules', 'movement', 'script', 'battle', 'house', 'data-game', 'players'].map(
    (folder) => `engine/${folder}`,
  ),
  ...['engine', 'games', 'plugin', 'files', 'plugins', 'rosters', 'scenario', 'stats', 'run', 'report'],
  ...['studies/common', 'studies/run', 'studies', 'commands', 'workbench', 'cli'],
];
const NODE_FREE = LAYERS.slice(0, LAYERS.indexOf('files'));
const REGISTRY = 'games/registry';

/** It is bundled for a browser, with its libraries. */
const PAGE = 'workbench/page/';

const { dependencies, peerDependencies, devDependencies } = JSON.parse(
  readFileSync(new URL('../package.json', import.meta.url), 'utf8'),
);
const INSTALLED = { ...dependencies, ...peerDependencies };

const root = process.argv[2] ?? 'src';
const files = readdirSync(root, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file));
// `plugin.ts` is a layer by itself.
const layerOf = (file) =>
  /^(plugin)\.[jt]s$/.exec(file)?.[1] ??
  LAYERS.find((layer) => file.startsWith(`${layer}/`)) ??
  /^([^/]+)\//.exec(file)?.[1];
const studyOf = (file) => layerOf(file) === 'studies' && file.split('/')[1];
const gameOf = (file) => /^games\/([^/]+)\//.exec(file)?.[1];
// Plain dice are a game, but the word is everyone's.
const gameNames = [...new Set(files.map(gameOf))].filter((game) => game && game !== 'dice');

function* faultsOf(file) {
  const text = readFileSync(posix.join(root, file), 'utf8');
  const layer = layerOf(file);
  const isPage = file.startsWith(PAGE);
  if (layer && !LAYERS.includes(layer)) yield 'is in a folder that has no place in the order';
  for (const [, specifier] of text.matchAll(/(?:from|import)\s*\(?\s*'([^']+)'/g)) {
    if (isBuiltin(specifier) && (isPage || NODE_FREE.includes(layer)))
      yield `uses ${specifier}, but ${layer}/ must run without Node`;
    const name = /^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/.exec(specifier)?.[0];
    if (name && name !== 'steelyard' && !isBuiltin(specifier) && !(name in (isPage ? devDependencies : INSTALLED)))
      yield `imports ${name}, which an installed Steelyard would not have`;
    if (!specifier.startsWith('.')) continue;
    const target = posix.join(posix.dirname(file), specifier);
    const rank = LAYERS.indexOf(layerOf(target));
    if (layer && (rank < 0 || rank > LAYERS.indexOf(layer))) yield `imports ${target}, which comes after ${layer}/`;
    if (studyOf(file) && studyOf(target) && studyOf(file) !== studyOf(target))
      yield `imports ${target}, of another study`;
    const foreign = gameOf(target) && gameOf(target) !== gameOf(file);
    if (foreign && file !== `${REGISTRY}.ts`) yield `imports ${target}; only the registry may reach into a game`;
  }
  if (NODE_FREE.includes(layer) && /\b(process|Buffer)\.\w/.test(text))
    yield `uses a Node global, but ${layer}/ must run without Node`;
  for (const game of layer === 'games' ? [] : gameNames) {
    if (new RegExp(game.replaceAll('-', '\\W*'), 'i').test(text)) yield `names the game ${game}`;
  }
}

const faults = files.flatMap((file) => [...faultsOf(file)].map((fault) => `${root}/${file} ${fault}`));
console.log(faults.length > 0 ? faults.join('\n') : `Imports run one way in ${files.length} files.`);
process.exitCode = faults.length > 0 ? 1 : 0;
