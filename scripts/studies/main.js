// Makes each study under reports/studies again from its study.js, and fails if what is committed differs.
// `npm run studies -- --write [GAME...]` stores the new text and charts instead.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { toolsFor } from './tools.js';

const STUDIES = 'reports/studies';
const isMade = (name) => name === 'README.md' || name.endsWith('.svg');

async function make(folder) {
  const scratch = mkdtempSync(join(tmpdir(), 'steelyard-study-'));
  try {
    const { tools, charts } = toolsFor(scratch);
    const { default: study } = await import(pathToFileURL(join(folder, 'study.js')));
    const text = (await study(tools)).trim();
    return { 'README.md': `<!-- Made from study.js by \`npm run studies -- --write\`. -->\n\n${text}\n`, ...charts };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

const { values, positionals } = parseArgs({ options: { write: { type: 'boolean' } }, allowPositionals: true });
for (const game of positionals.length > 0 ? positionals : readdirSync(STUDIES)) {
  const folder = join(STUDIES, game);
  const made = await make(folder);
  const names = readdirSync(folder).filter(isMade);
  const stored = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  const stale = Object.keys({ ...made, ...stored }).filter((name) => made[name] !== stored[name]);
  if (stale.length === 0) console.log(`${folder} is current.`);
  else if (values.write) {
    for (const name of stale) {
      if (name in made) writeFileSync(join(folder, name), made[name]);
      else rmSync(join(folder, name));
    }
    console.log(`${folder}: wrote ${stale.join(', ')}.`);
  } else {
    console.error(`${folder} is stale: ${stale.join(', ')}. Run "npm run studies -- --write ${game}", and read it.`);
    process.exitCode = 1;
  }
}
