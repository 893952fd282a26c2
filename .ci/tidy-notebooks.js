// Takes the clock out of executed notebooks, so that the same results give the same bytes.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

for (const name of readdirSync('notebooks').filter((each) => each.endsWith('.ipynb'))) {
  const notebook = JSON.parse(readFileSync(`notebooks/${name}`, 'utf8'));
  for (const cell of notebook.cells) cell.metadata = {};
  writeFileSync(`notebooks/${name}`, `${JSON.stringify(notebook, null, 1)}\n`);
}
