import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));

const under = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`);

function read(page) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  const blocks = [...text.matchAll(/^```(\w*)(?: (file|append)=(\S+))?\n(.*?)^```/gms)];
  return { page, text, blocks: blocks.map(([, language, saving, file, body]) => ({ language, saving, file, body })) };
}

export const manual = ['README.md', ...under('docs')].map(read);
export const studies = ['reports/README.md', ...under('reports/studies')].map(read);
