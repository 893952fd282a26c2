import { createRequire } from 'node:module';
import type { Chart } from '../document/model.js';
import { textWidth } from './text-width.js';

const FONT_FILES = ['400Regular/Arimo_400Regular.ttf', '700Bold/Arimo_700Bold.ttf'];
const BEYOND_THE_FONT = /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\s!-\u036f\u2000-\u22ff\ufffd]/u;

interface TextMetrics {
  width(item: { fontSize?: number; fontWeight?: string | number }, text: unknown): number;
}

/** Draws a chart. The same chart gives the same bytes on any machine, as no installed font is consulted. */
export async function toSvg(chart: Chart): Promise<string> {
  const [vega, { compile }] = await Promise.all([import('vega'), import('vega-lite')]);
  // Without a canvas Vega guesses text far too wide. The hook is missing from its types.
  (vega as unknown as { textMetrics: TextMetrics }).textMetrics.width = (item, text) =>
    textWidth(String(text ?? '').trim(), item.fontSize ?? 11, item.fontWeight === 'bold');
  const view = new vega.View(vega.parse(compile(chart.spec).spec), { renderer: 'none' });
  try {
    return withOwnIds(await view.toSVG(), chart.name);
  } finally {
    view.finalize();
  }
}

/** Vega numbers gradients and clips across the process. Ids of the chart's own are repeatable, and can share a page. */
function withOwnIds(svg: string, name: string): string {
  const ids = new Map<string, string>();
  return svg.replace(/<[^>]+>/g, (tag) =>
    tag.replace(/(?<= id="| (?:fill|stroke|clip-path)="url\(#)\w+/g, (id) => {
      const own = ids.get(id) ?? `${name}-${ids.size}`;
      ids.set(id, own);
      return own;
    }),
  );
}

/** At twice the size, for sharp text. The machine's fonts are used only for scripts that ours lacks. */
export async function toPng(svg: string): Promise<Uint8Array> {
  const { Resvg } = await import('@resvg/resvg-js');
  const { resolve } = createRequire(import.meta.url);
  const fontFiles = FONT_FILES.map((file) => resolve(`@expo-google-fonts/arimo/${file}`));
  const font = { fontFiles, defaultFontFamily: 'Arimo', loadSystemFonts: BEYOND_THE_FONT.test(svg) };
  return new Resvg(svg, { font, fitTo: { mode: 'zoom', value: 2 } }).render().asPng();
}
