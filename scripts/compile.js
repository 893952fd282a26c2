import { createHash } from 'node:crypto';
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { build } from 'rolldown';

const sources = readdirSync('src', { recursive: true }).filter(
  (file) => /(?<!\.d)\.ts$/.test(file) && !/^workbench.page/.test(file),
);

/** A folder that is always loaded whole. As one file it loads in a third of the time, on every thread. */
const WHOLE = /^(?:core|dice|language|engine|run\/graph|games\/[^/]+)(?=\/)/;
const pathOf = (id) => relative('src', id).replaceAll('\\', '/').replace(/\.ts$/, '');

function bundleOf(id) {
  const [folder] = WHOLE.exec(pathOf(id)) ?? [];
  return folder && `${folder}/all`;
}

// Each source has a file at its own path that exports what it does. Its code stays in its folder, for `import.meta.url`.
// tsc checks the types and writes the declarations.
await build({
  input: Object.fromEntries(sources.map((file) => [pathOf(`src/${file}`), `src/${file}`])),
  platform: 'node',
  external: (id, importer) => importer !== undefined && !id.startsWith('.') && !/^(\/|\w:)/.test(id),
  resolve: { extensionAlias: { '.js': ['.ts'] } },
  optimization: { inlineConst: { mode: 'all', pass: 3 } },
  output: {
    dir: 'dist',
    codeSplitting: { includeDependenciesRecursively: false, groups: [{ debugName: 'folders', name: bundleOf }] },
    chunkFileNames: ({ moduleIds: [id] }) => `${bundleOf(id) ?? `${pathOf(id)}.code`}.js`,
    minifyInternalExports: false,
  },
  preserveEntrySignatures: 'allow-extension',
});

// npx makes this executable only when it first links a checkout, and each build writes it anew.
chmodSync('dist/cli/main.js', 0o755);

// Checkpoints, shards and queued jobs carry this. It is the same for a checkout on any system.
const hash = createHash('sha256');
const weights = readdirSync('src', { recursive: true }).filter((file) => /(training|general)\.json$/.test(file));
for (const file of [...sources, ...weights].map((each) => each.replaceAll('\\', '/')).sort())
  hash.update(`${file}\n${readFileSync(`src/${file}`, 'utf8').replaceAll('\r\n', '\n')}`);
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
writeFileSync('dist/build.json', `${JSON.stringify({ version: `${version}+${hash.digest('hex').slice(0, 12)}` })}\n`);
