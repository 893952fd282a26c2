import { passRoll } from '../../../dice/roll.js';
import { distance } from '../../../engine/fields.js';
import { modifier, orBetter } from '../core-rules.js';
import { coolTest, trait } from '../fighter.js';
import { hooks } from '../hooks.js';

const DODGE_ROLL = passRoll({ name: 'Dodge roll', outcomes: ['not dodged', 'dodged'] });
const STEEL_TEST = coolTest('Nerves of Steel test');

export const dodge = trait({
  id: 'dodge',
  name: 'Dodge',
  list: 'skills',
  summary: 'A 6 cancels a wound before the save. Under a Blast or Template, it must also be able to step clear.',
  knobs: {
    roll: orBetter('The roll that dodges', 6),
    move: distance('Inches that a dodge moves the fighter from under a Blast or Template', { default: 2 }),
  },

  attach(to, _x, { roll, move }) {
    const { bearer } = to;
    const landing = bearer.world.probe(bearer.at.radius);
    to.on(hooks.wounded, (state, dice, { area }, wounds) => {
      if (wounds === 0) return 0;
      if (area === undefined) return dice.passes(DODGE_ROLL, roll) ? 0 : wounds;
      landing.placeOn(state, bearer.at);
      area.leave(state, landing, move);
      const trapped = area.covers(state, landing);
      landing.place(state, 0, 0);
      if (trapped) dice.story?.say(`${bearer.name} cannot Dodge: ${move}" would not clear the marker.`);
      if (trapped || !dice.passes(DODGE_ROLL, roll)) return wounds;
      area.leave(state, bearer.at, move);
      bearer.settleContacts(state);
      return 0;
    });
  },
});

export const nervesOfSteel = trait({
  id: 'nerves-of-steel',
  name: 'Nerves of Steel',
  list: 'skills',
  summary: 'A fighter who is hit by a shot stays Standing by passing Cool.',
  attach(to) {
    const { bearer } = to;
    to.on(hooks.pinning, (_state, dice, _hit, pins) => (pins === 0 || bearer.passesCool(dice, STEEL_TEST) ? 0 : pins));
  },
});

export const ironWill = trait({
  id: 'iron-will',
  name: 'Iron Will',
  list: 'skills',
  summary: 'Its side is slower to bottle, for as long as it is Standing or Pinned.',
  knobs: { bottleModifier: modifier('To the bottle roll', -1) },
  attach(to, _x, { bottleModifier }) {
    const { bearer } = to;
    to.add(hooks.bottleRoll, (state) => (bearer.isDown(state) ? 0 : bottleModifier));
  },
});
