import { expect, test } from 'vitest';
import { at, fight, skirmish } from '../support/fight.js';

test.each([
  ['heavy-stubber', ['gunner: Shoot with Heavy stubber, at foe']],
  ['autogun', ['gunner: Aim', 'gunner: Shoot with Autogun, at foe']],
])('a Necromunda gunner with a %s and a pistol Aims only if that leaves time for the better gun', async (gun, acts) => {
  const { headings } = await fight({
    game: 'necromunda',
    fighters: {
      gunner: { profile: 'orlock-gunner', side: 'a', weapons: [gun, 'laspistol'] },
      foe: { side: 'b', at: [8, 0] },
    },
    battle: { rounds: 1, first: 'a', tactics: { b: [] } },
  });
  expect(headings.filter((heading) => heading.startsWith('gunner:'))).toEqual(acts);
});

test('a Warcry skirmisher does not Rampage back into the melee that it has left', async () => {
  const fighters = { ann: at('a', 0, 0, { weapons: ['sword', 'bow'] }), bob: at('b', 1), cy: at('a', 2) };
  // Every initiative die is a 5, which makes a quad, and the bow may not be shot into cy's melee.
  const { acts } = await fight(skirmish(fighters, { ann: 'skirmish' }), undefined, 5);
  expect(acts[0]).toMatch(/^ann: Disengage/);
  expect(acts.filter((act) => act.includes('Rampage'))).toEqual([]);
});
