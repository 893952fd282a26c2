import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toSvg } from '../../src/report/charts/draw.js';
import { axisChart, barChart } from '../../src/report/charts/estimates.js';

const chartOf = (count, interval = [1, 3]) => ({
  ...{ title: 'Chart', unit: 'number' },
  panels: [
    {
      ...{ title: 'mean', isChange: false },
      marks: Array.from({ length: count }, (_, place) => ({
        ...{ place, series: 0, text: '2', tip: 'tip' },
        estimate: { mean: 2, interval },
      })),
    },
  ],
});
const draw = (spec) => toSvg({ name: 'chart', title: 'Chart', spec });

test('each label of a swept axis is one of its values, to the last digit', async () => {
  const sweeps = fc.uniqueArray(
    fc.integer({ min: -400, max: 40_000 }).map((hundredths) => hundredths / 100),
    { minLength: 2, maxLength: 13 },
  );
  await fc.assert(
    fc.asyncProperty(sweeps, async (values) => {
      const svg = await draw(axisChart(chartOf(values.length), { title: 'axis', values }, ['one']));
      const [axis] = /aria-label="axis, from .*?role-axis-label.*?<\/g>/s.exec(svg);
      const shown = [...axis.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => Number(text.replace('−', '-')));
      expect(shown).toEqual(values.toSorted((a, b) => a - b));
    }),
    { numRuns: 6, examples: [[[0.5, 1, 2.5, 3.5, 4.5]]] },
  );
});

test('no line joins the points of an axis of names', async () => {
  const svg = await draw(axisChart(chartOf(2), { title: 'weapon', values: ['axe', 'bow'] }, ['one']));
  expect(svg.match(/aria-roledescription="bar"/g)).toHaveLength(2);
  expect(svg).not.toContain('mark-line');
});

test('an exact bar has no whiskers', async () => {
  const whiskers = async (interval) =>
    (await draw(barChart(chartOf(1, interval), ['one']))).match(/<path d="[^"]*" fill="#1f2429"/g) ?? [];
  expect(await whiskers([1, 3])).toHaveLength(2);
  expect(await whiskers([2, 2])).toHaveLength(0);
});
