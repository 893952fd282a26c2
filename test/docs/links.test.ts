import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { manual, ROOT, studies } from './pages.js';

const anchorsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link, and every path of the repository that a page names, leads somewhere', () => {
  const broken = [...manual, ...studies].flatMap(({ page, text }) => {
    const links = [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, anchor]) => {
      const file = join(ROOT, path ? join(dirname(page), path) : page);
      return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
    });
    const named = [...text.matchAll(/`((?:src|test|scenarios|examples|docs|\.ci)\/[a-z\d./-]*)`/g)];
    return [...links, ...named.filter(([, path]) => !existsSync(join(ROOT, path)))].map(([all]) => `${page}: ${all}`);
  });
  expect(broken).toEqual([]);
});
