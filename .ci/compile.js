import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';

const sources = readdirSync('src', { recursive: true }).filter(
  (file) => file.endsWith('.ts') && !/^workbench.page/.test(file),
);

// One file out for each file in, as tsc would give. But V8 never folds a constant that comes from another module, so
// they are written in here, which makes a trial up to a fifth faster. tsc checks the types and writes the declarations.
await build({
  input: sources.map((file) => `src/${file}`),
  platform: 'node',
  external: (id, importer) => importer !== undefined && !id.startsWith('.') && !/^(\/|\w:)/.test(id),
  resolve: { extensionAlias: { '.js': ['.ts'] } },
  optimization: { inlineConst: { mode: 'all', pass: 3 } },
  output: { dir: 'dist', preserveModules: true, preserveModulesRoot: 'src' },
});

// Checkpoints, shards and queued jobs carry this. It is the same for a checkout on any system.
const hash = createHash('sha256');
for (const file of sources.map((each) => each.replaceAll('\\', '/')).sort())
  hash.update(`${file}\n${readFileSync(`src/${file}`, 'utf8').replaceAll('\r\n', '\n')}`);
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
writeFileSync('dist/build.json', `${JSON.stringify({ version: `${version}+${hash.digest('hex').slice(0, 12)}` })}\n`);
