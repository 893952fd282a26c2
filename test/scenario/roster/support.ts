import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { onTestFinished } from 'vitest';
import { loadGame } from '../../../src/games/registry.js';
import { readRoster } from '../../../src/scenario/roster/read.js';

/** A folder for one test, holding these files of text or bytes. */
function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'steelyard-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Reads the files, or those of them in `only`. A lone text is `r.csv`. */
export async function read(game, files, { only = undefined, ...options } = {}) {
  const all = typeof files === 'string' ? { 'r.csv': files } : files;
  const folder = folderOf(all);
  const paths = (only ?? Object.keys(all)).map((name) => join(folder, name));
  return readRoster(paths, typeof game === 'string' ? await loadGame(game) : game, options);
}

export const cards = (list) => Object.fromEntries(list.map(({ name, card }) => [name, card]));
export const messages = (remarks) => remarks.map(({ message }) => message);

export function zipOf(files) {
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
}

/** A cell is text, a number, null, or `{ xml }`: all of a `<c>` element after its address. Style 1 is a date. */
export function workbook(sheets) {
  const names = Object.keys(sheets);
  const cell = (value, at) => {
    if (value === null) return '';
    if (typeof value === 'object') return `<c r="${value.at ?? at}"${value.xml}</c>`;
    if (typeof value === 'number') return `<c r="${at}"><v>${value}</v></c>`;
    return `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const row = (cells, r) =>
    `<row r="${r + 1}">${cells.map((value, c) => cell(value, String.fromCharCode(65 + c) + (r + 1))).join('')}</row>`;
  const kind = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const links = names.map((_, i) => `<Relationship Id="s${i}" Type="${kind}/worksheet" Target="worksheets/${i}.xml"/>`);
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${kind}"><sheets>${names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="s${i}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}<Relationship Id="t" Type="${kind}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, i) => [
        `xl/worksheets/${i}.xml`,
        `<worksheet><sheetData>${sheets[name].map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
  });
}
