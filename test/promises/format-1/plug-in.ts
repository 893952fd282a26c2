// A built-in game with one more weapon trait.
import { extend, whole } from 'steelyard/plugin';

export default extend('necromunda', ({ trait, hook }) => {
  const woundRoll = hook('roll', 'wound-roll');
  const vicious = trait({
    id: 'vicious',
    name: 'Vicious',
    list: 'traits',
    summary: 'Wounds more easily at close quarters.',
    knobs: { within: whole('Inches within which it adds 1 to the wound roll', { default: 6, min: 0, max: 48 }) },
    attach(to, _x, { within }) {
      const { bearer } = to;
      to.modify(woundRoll, (state, target) => (bearer.at.within(state, target.at, within) ? 1 : 0));
    },
  });
  return { id: 'necromunda-vicious', name: 'Necromunda with Vicious', rules: [vicious] };
});
