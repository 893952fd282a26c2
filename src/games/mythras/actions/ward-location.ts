import { Forbidden } from '../../../core/errors.js';
import { counted } from '../../../core/printed.js';
import { choice, disputed, flag, list, optional, weaponName } from '../../../language/fields.js';
import type { CombatPlay } from '../costs.js';
import { RUN } from '../movement/gait.js';
import { AT_ANY_POINT } from '../reactions/moments.js';
import { LOCATIONS } from '../status/locations.js';
import { type Weapon, weaponFor } from '../weapon.js';
import { combatAction } from './action.js';

/** What is warded unless told otherwise: the places that end a fight, and then the weapon arm. */
const MOST_NEEDED = ['head', 'chest', 'abdomen', 'right-arm', 'left-arm', 'right-leg', 'left-leg'] as const;

const canWard = ({ isSpell, keys }: Weapon) => !isSpell && keys.wards > 0;

function warding(weapon: Weapon, named: readonly (typeof LOCATIONS)[number][]): CombatPlay {
  const { bearer: actor, keys, name } = weapon;
  const chosen = new Set(named.length > 0 ? named : MOST_NEEDED.slice(0, keys.wards));
  if (chosen.size > keys.wards)
    throw new Forbidden(`${name} can ward only ${counted(keys.wards, 'location')}.`, ['locations']);
  const locations = [...chosen].reduce((set, id) => set | (1 << LOCATIONS.indexOf(id)), 0);
  return {
    weapon,
    label: `with ${name}`,
    defends: true,
    tiesUpWeapon: true,
    barred: (state) => weapon.unusable(state),
    allows: (state) => !weapon.isWarding(state) || state[actor.warded] !== locations,
    perform(state) {
      state[actor.warder] = weapon.index;
      state[actor.warded] = locations;
    },
  };
}

const options = {
  weapon: optional(weaponName('The weapon; by default the one that wards most')),
  locations: list('Where; by default head, chest and abdomen first', choice('A location', LOCATIONS)),
};

export const wardLocation = combatAction({
  id: 'ward-location',
  name: 'Ward Location',
  summary:
    'A weapon blocks blows to some locations as a parry would, with no roll, until it is used for anything else.',
  type: 'free',
  gait: RUN,
  knobs: { afterParry: disputed(flag('A ward still works on what a parry lets through', true)) },
  options,
  triggers: AT_ANY_POINT,
  plays({ actor, options }) {
    const [widest] = actor.weapons.filter(canWard).toSorted((one, other) => other.keys.wards - one.keys.wards);
    return [
      warding(weaponFor(actor, options.weapon ?? widest?.id, canWard, 'weapon that can ward'), options.locations),
    ];
  },
});
