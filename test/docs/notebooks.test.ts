import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const folder = new URL('../../notebooks/', import.meta.url);
const notebooks = readdirSync(folder).filter((name) => name.endsWith('.ipynb'));

/** A table is one output. `show` gives its findings, and a picture for each chart that it names. */
function outputsOf(source) {
  if (source.includes('await table(')) return 1;
  const [line] = /await show\(.*/.exec(source) ?? [];
  return line ? 1 + line.match(/, '[a-z-]+'/g).length : 0;
}

test.each(notebooks)('%s is stored with all its output', (name) => {
  const cells = JSON.parse(readFileSync(new URL(name, folder), 'utf8')).cells.filter((cell) => cell.outputs);
  expect(cells.map(({ outputs }) => outputs.length)).toEqual(cells.map(({ source }) => outputsOf(source.join(''))));
});
