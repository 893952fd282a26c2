// Holds that an installed package uses each of its dependencies, and imports nothing that it does not declare.
import assert from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const [folder = '.'] = process.argv.slice(2);
const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
// A static import, or a call that loads or finds a package.
const SPECIFIER =
  /(?:^import (?:.* from )?|(?:import|resolve|createRequire\(.*\))\()['"`]((?:@[\w-]+\/)?\w[\w.-]*)['"`/]/gm;

// The workbench's page is a bundle, and imports nothing.
const used = readdirSync(join(folder, 'dist'), { recursive: true })
  .filter((file) => file.endsWith('.js') && !file.includes(join('workbench', 'page')))
  .flatMap((file) => [...readFileSync(join(folder, 'dist', file), 'utf8').matchAll(SPECIFIER)].map(([, name]) => name));
assert.deepEqual([...new Set(used)].sort(), Object.keys({ ...dependencies, ...peerDependencies }).sort());
