// Puts parts of Steelyard's reports into a notebook that runs on Deno.
import { Buffer } from 'node:buffer';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

async function display(data) {
  await globalThis.Deno.jupyter.display(data, { raw: true });
  // The kernel only queues it, and output that arrives after the cell has ended can be dropped.
  await setTimeout(250);
}

/** Runs a job with its report in a scratch folder, shows its findings and the named charts, and gives its result. */
export async function show(job, ...charts) {
  const out = mkdtempSync(join(tmpdir(), 'steelyard-'));
  let folder;
  const onReport = (_id, written) => {
    folder = written;
  };
  try {
    const result = await job({ out, png: true, onReport });
    const [findings] = /(^- .*\n)+/m.exec(readFileSync(join(folder, 'report.md'), 'utf8'));
    await display({ 'text/markdown': findings });
    for (const name of charts) {
      await display({ 'image/png': Buffer.from(readFileSync(join(folder, `${name}.png`))).toString('base64') });
    }
    return result;
  } finally {
    rmSync(out, { recursive: true });
  }
}

/** Shows objects as the rows of a table. */
export function table(rows) {
  const line = (cells) => `| ${cells.map((cell) => String(cell).replace(/[\\|<*_`[]/g, '\\$&')).join(' | ')} |`;
  const titles = Object.keys(rows[0]);
  const lines = [titles, titles.map(() => '---'), ...rows.map(Object.values)].map(line);
  return display({ 'text/markdown': lines.join('\n') });
}
