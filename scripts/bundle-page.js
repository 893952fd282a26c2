// Builds the workbench's page, with its libraries inside it, so that it loads nothing from the network.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { FILM_SCRIPT, FILM_STYLE } from '../dist/report/document/watching.js';

const [source, built] = ['src/workbench/page', 'dist/workbench/page'];

const { output } = await build({
  input: `${source}/main.tsx`,
  platform: 'browser',
  tsconfig: `${source}/tsconfig.json`,
  resolve: { extensionAlias: { '.js': ['.ts', '.tsx', '.js'] } },
  output: { file: `${built}/page.js`, minify: true, footer: FILM_SCRIPT },
});

const styles = readdirSync(`${source}/styles`).sort();
writeFileSync(
  `${built}/page.css`,
  styles.map((name) => readFileSync(`${source}/styles/${name}`, 'utf8')).join('\n') + FILM_STYLE,
);
for (const name of ['index.html', 'icon.svg']) copyFileSync(`${source}/${name}`, `${built}/${name}`);

// Their licences ask to travel with their code.
const folders = output[0].moduleIds.map(
  (id) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'))?.[0],
);
const licences = [...new Set(folders.filter(Boolean))].sort().map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
});
writeFileSync(`${built}/LICENSES.txt`, licences.join('\n---\n\n'));
