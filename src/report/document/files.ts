import { toPng, toSvg } from '../charts/draw.js';
import { narrowed } from '../charts/narrow.js';
import type { Bundle } from '../folder.js';
import { toHtml } from './html.js';
import { toMarkdown } from './markdown.js';
import type { Document } from './model.js';

/** A document as `report.html` and `report.md`, with each of its charts as a spec, an SVG and, if asked, a PNG. */
export async function documentFiles(document: Document, options: { png?: boolean }): Promise<Bundle> {
  const drawings = new Map<string, string>();
  const charts: Bundle = {};
  for (const block of document.blocks) {
    if (block.kind !== 'chart') continue;
    const svg = await toSvg(block);
    drawings.set(block.name, svg + (await toSvg(narrowed(block))));
    charts[`${block.name}.vl.json`] = `${JSON.stringify(block.spec, null, 2)}\n`;
    charts[`${block.name}.svg`] = `${svg}\n`;
    if (options.png) charts[`${block.name}.png`] = await toPng(svg);
  }
  return { 'report.html': toHtml(document, drawings), 'report.md': toMarkdown(document), ...charts };
}
