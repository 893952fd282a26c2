import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAME_IDS, loadGame } from '../../src/games/registry.js';
import { adding, listing } from '../../src/workbench/choices.js';
import { formsOf, partsIn } from '../support/workbench.js';

/** Every choice of every menu, as the page would send it. */
function choicesIn({ outline }) {
  return partsIn(outline.sections.flatMap(({ parts }) => parts)).flatMap((part) => {
    const where = part.address.join('.');
    if (part.kind === 'control')
      return ['several', 'traits'].includes(part.input)
        ? (part.choices ?? [])
            .filter(({ value }) => !part.value.some((item) => item.toLowerCase().startsWith(value.toLowerCase())))
            .map((each) => ({ where, label: each.label, change: listing(part, part.value, each) }))
        : [];
    return (part.adders ?? []).flatMap((adder) =>
      adder.options.map((each) => ({ where, label: each.label || adder.label, change: adding(adder, each) })),
    );
  });
}

/** The reading after it, or the reason that the menu shows beside it, greyed. */
const made = (reading, { change }) => formsOf(reading.text, [change]).catch((error) => ({ refusal: error.message }));

async function taking(reading, ...labels) {
  let now = reading;
  for (const label of labels) {
    const choice = choicesIn(now).find((each) => each.label === label);
    if (choice) now = await formsOf(now.text, [choice.change]);
  }
  return now;
}

/** Only the rules of a game can forbid a choice: a step, a line of tactics or a trait that these fighters cannot have. */
const MAY_BE_FORBIDDEN = /^(steps|battle\.tactics|(weapons|fighters)\.[^.]+\.)/;

test.each(GAME_IDS)(
  'every choice of every menu in %s gives a sound scenario, or is greyed with its reason',
  async (id) => {
    const { starter } = await loadGame(id);
    const script = await taking(await formsOf(starter.replace(/^sweep:.*\n( .*\n)+/m, '')), 'a trait');
    const battle = await taking(script, 'Fight a whole battle instead', 'a', 'hold the centre');
    const seen = new Set();
    const greyed = [];
    for (const reading of [script, battle]) {
      expect(reading.problems).toEqual([]);
      for (const choice of choicesIn(reading)) {
        const name = `${choice.where}: ${choice.label}`;
        if (seen.has(name)) continue;
        seen.add(name);
        const { refusal, problems, text } = await made(reading, choice);
        if (refusal) greyed.push({ ...choice, name, refusal });
        else
          expect({ name, problems, isChanged: text !== reading.text }).toEqual({ name, problems: [], isChanged: true });
      }
    }
    expect(
      greyed.filter(({ where }) => !MAY_BE_FORBIDDEN.test(where)).map(({ name, refusal }) => [name, refusal]),
    ).toEqual([]);
    expect(greyed.length).toBeLessThan(seen.size / 5);
  },
);

test('no run of choices leads to a scenario that cannot be run', async () => {
  const picks = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 6, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...GAME_IDS), picks, async (id, steps) => {
      let reading = await formsOf((await loadGame(id)).starter);
      for (const [menu, place] of steps) {
        const all = choicesIn(reading);
        const menus = [...new Set(all.map(({ where }) => where))];
        const own = all.filter(({ where }) => where === menus[menu % menus.length]);
        const next = await made(reading, own[place % own.length]);
        reading = next.refusal ? reading : next;
        expect(reading.problems).toEqual([]);
      }
    }),
    { numRuns: 20 },
  );
});
