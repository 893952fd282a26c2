// Fails if a study under reports/studies is stale. `npm run studies -- --write [STUDY...]` makes it again from its study.js.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { run } from '../../dist/index.js';
import { toolsFor } from './tools.js';

const STUDIES = 'reports/studies';
const SAMPLE = 12;
const HEADER = /^<!-- Made from study.js .* (\w+) -->\n\n/;

const digestOf = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
const textsIn = (folder, pattern) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((name) => pattern.test(name))
      .sort()
      .map((name) => [name, readFileSync(join(folder, name), 'utf8').replaceAll('\r\n', '\n')]),
  );

/** A study takes minutes. But a change to its rules, its player or the dice shows in the first few trials of its cases. */
async function sampleOf(folder) {
  const { scenarios } = await run(folder, { trials: SAMPLE });
  const means = ({ metrics }) => Object.values(metrics).map(({ mean }) => mean?.toFixed(6));
  const uses = ({ tactics = [] }) => tactics.map((line) => line.uses.toFixed(6));
  return Object.fromEntries(
    scenarios.map(({ id, cases }) => [id, digestOf(cases.map((each) => [means(each), uses(each)]))]),
  );
}

/** Of all that went into a study, and all that came out. */
function sealOf(folder, sample, page) {
  return digestOf([
    sample,
    textsIn(folder, /\.(js|yaml|svg)$/),
    textsIn('scripts/studies', /^(panel|tools)\.js$/),
    page,
  ]);
}

async function write(folder, sample) {
  const inputs = textsIn(folder, /\.yaml$/);
  const { tools, charts } = toolsFor((line) => {
    const own = /([\w-]+)\.yaml/.exec(line)?.[1];
    return digestOf([line, sample[own] ?? sample, inputs[`${own}.yaml`], inputs['panel.yaml']]);
  });
  const { default: study } = await import(pathToFileURL(join(folder, 'study.js')));
  const page = `${(await study(tools, folder)).trim()}\n`;
  for (const name of Object.keys(textsIn(folder, /\.svg$/))) rmSync(join(folder, name));
  for (const [name, svg] of Object.entries(charts)) writeFileSync(join(folder, name), svg);
  const header = `<!-- Made from study.js by \`npm run studies -- --write\`. ${sealOf(folder, sample, page)} -->`;
  writeFileSync(join(folder, 'README.md'), `${header}\n\n${page}`);
}

const { values, positionals } = parseArgs({ options: { write: { type: 'boolean' } }, allowPositionals: true });
for (const name of positionals.length > 0 ? positionals : readdirSync(STUDIES)) {
  const folder = `${STUDIES}/${name}`;
  const sample = await sampleOf(folder);
  if (values.write) await write(folder, sample);
  const stored = textsIn(folder, /^README\.md$/)['README.md'] ?? '';
  if (HEADER.exec(stored)?.[1] === sealOf(folder, sample, stored.replace(HEADER, '')))
    console.log(`${folder} is current.`);
  else {
    console.error(`${folder} is stale. Run "npm run studies -- --write ${name}", and read it.`);
    process.exitCode = 1;
  }
}
