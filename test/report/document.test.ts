import { expect, test } from 'vitest';
import { toCsv } from '../../src/report/csv.js';
import { toHtml } from '../../src/report/document/html.js';
import { toMarkdown } from '../../src/report/document/markdown.js';

const document = {
  title: '<b>A & B</b>',
  blocks: [
    { kind: 'paragraph', text: '1. *not*\n# a [list](x)' },
    { kind: 'list', items: ['- `one`'] },
    { kind: 'table', columns: [{ title: 'a|b' }, { title: 'n', figures: true }], rows: [['"x"\\', '-1']] },
    { kind: 'preformatted', text: '```\n<i>' },
  ],
};

test('text stays text in Markdown', () => {
  expect(toMarkdown(document).split('\n\n')).toEqual([
    '# &lt;b>A &amp; B&lt;/b>',
    '1\\. \\*not\\* \\# a \\[list\\](x)',
    '- \\- \\`one\\`',
    '| a\\|b | n |\n| --- | ---: |\n| "x"\\\\ | -1 |',
    '````\n```\n<i>\n````\n',
  ]);
});

test('text stays text in HTML', () => {
  const html = toHtml(document, new Map());
  expect(html).toContain('<h1>&lt;b&gt;A &amp; B&lt;/b&gt;</h1>');
  expect(html).toContain('<td>&quot;x&quot;\\</td><td class="figures">-1</td>');
  expect(html).toContain('<pre>```\n&lt;i&gt;</pre>');
});

test('CSV holds no formulas, and negative numbers stay numbers', async () => {
  const row = ['=1+1', '+1 to hit', '@x', ' -A1', '\0=1', -0.5, '-2', 'a,"b"', null];
  expect(await toCsv(['=h'], [])).toBe("'=h\n");
  expect((await toCsv([...'abcdefghi'], [row])).split('\n')[1]).toBe(
    `'=1+1,'+1 to hit,'@x,' -A1,'=1,-0.5,-2,"a,""b""",`,
  );
});

test('a finding on a page does not part a figure from its margin', () => {
  expect(toHtml({ title: '', blocks: [{ kind: 'list', items: ['3 ± 1'] }] }, new Map())).toContain('3&nbsp;±&nbsp;1');
});
