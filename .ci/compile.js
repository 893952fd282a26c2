import { readdirSync } from 'node:fs';
import { build } from 'rolldown';

const sources = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));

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
