// A whole game in one file. docs/write-a-game/plugins.md walks through it.
import type { Play, Values } from 'steelyard/plugin';
import * as steelyard from 'steelyard/plugin';

const { whole, distance, traits } = steelyard;

// 1. The cards.
const fighterKeys = {
  skill: whole('What a die needs to hit', { default: 4, min: 2, max: 6 }),
  stamina: whole('Damage that knocks it down', { default: 3, min: 1, max: 20 }),
  move: distance('Inches of an advance', { default: 4 }),
};
const weaponKeys = {
  dice: whole('Dice rolled in a strike', { min: 1, max: 10 }),
  reach: distance('The widest gap that it strikes across', { default: 1 }),
  traits: traits('Traits, as printed', 'traits'),
};

// 2. The fighter. All that can change in a trial is a slot of the state.
class Fighter extends steelyard.Combatant<Fighter> {
  readonly keys: Values<typeof fighterKeys> = this.entry.keys;
  readonly weapons = this.cards<Values<typeof weaponKeys>>();
  readonly stamina = this.healthSlot(this.keys.stamina, (now) => `has ${now} Stamina left`);
}
const { action, trait } = steelyard.rulesFor<Fighter>();

// 3. The hooks, where traits attach; a measure; and what actions cost.
const hitRoll = steelyard.rollHook<Fighter>('hit-roll', 'The dice of a strike', true);
const damage = steelyard.figureHook<Fighter>('damage', 'Damage added to a strike that hits');
const hits = steelyard.counter('hits', 'dice that hit');
const actions = steelyard.budget<Fighter>({ id: 'actions-left', meaning: 'actions left in this round', size: () => 1 });
const oneAction = actions.cost('action', 'one action', 1);

// 4. The actions. Each is stated once, for scripts and battles alike.
const D6 = steelyard.passRoll({ name: 'strike', outcomes: ['miss', 'hit'] });
const strike = action({
  id: 'strike',
  name: 'Strike',
  summary: "Roll the weapon's dice. Each that reaches Skill is a hit, and costs the target Stamina.",
  cost: oneAction,
  target: 'enemy',
  knobs: { damage: whole('Stamina lost to each hit', { default: 1, min: 0, max: 10 }) },
  plays: ({ world, actor, knobs }) =>
    actor.weapons.map((weapon): Play<Fighter> => {
      // Out here is run once; the two functions below are run in every trial.
      const attached = world.attached(actor, weapon);
      const [toHit, bonus, hitsMade] = [attached.roll(hitRoll, D6), attached.figure(damage), hits.of(actor)];
      return {
        weapon,
        barred: (state, target) =>
          actor.isWithin(state, target, weapon.keys.reach) ? undefined : 'the target is out of reach',
        perform(state, dice, target) {
          const scored = toHit.count(state, dice, target, actor.keys.skill, weapon.keys.dice);
          if (scored === 0) return;
          state[hitsMade] += scored;
          state[target.stamina] = Math.max(0, state[target.stamina] - scored * knobs.damage - bonus.of(state, target));
          if (state[target.stamina] === 0) state[target.removed] = 1;
        },
      };
    }),
});
const advance = action({
  id: 'advance',
  name: 'Advance',
  summary: 'Go up to Move inches towards an enemy, and stop once it is in reach.',
  cost: oneAction,
  target: 'enemy',
  moves: () => true,
  lineOptions: steelyard.destinationKeys('its longest reach'),
  plays({ actor, options }) {
    const reach = Math.max(0, ...actor.weapons.map(({ keys }) => keys.reach));
    return [
      steelyard.moveTo(actor, options, {
        allowance: () => actor.keys.move,
        gap: (_state, _enemy, asked = reach) => asked,
      }),
    ];
  },
});

// 5. The traits.
const heavy = trait({
  id: 'heavy',
  name: 'Heavy',
  list: 'traits',
  summary: 'Harder to hit with, but a strike that hits does X more damage.',
  x: whole('Damage added', { min: 1, max: 10 }),
  knobs: { penalty: whole('Taken from each die', { default: 1, min: 0, max: 3 }) },
  attach(to, x, { penalty }) {
    to.modify(hitRoll, -penalty);
    to.add(damage, x);
  },
});

// 6. The game, with its battles.
export default steelyard.defineGame<Fighter>({
  id: 'quarterstaff',
  name: 'Quarterstaff',
  fighterKeys,
  weaponKeys,
  weapons: { Staff: { dice: 2 }, Cudgel: { dice: 2, traits: ['Heavy (1)'] } },
  rules: [steelyard.rerolls, strike, advance, heavy],
  hooks: [hitRoll, damage],
  costs: [oneAction],
  measures: [
    hits,
    { id: 'stamina-left', kind: 'count', meaning: 'Stamina that it still has', of: (fighter) => fighter.stamina },
    { id: 'down', kind: 'flag', meaning: 'knocked down', phrase: 'knocks {} down', of: (fighter) => fighter.removed },
  ],
  defaultMeasures: { actor: ['hits'], target: ['stamina-left', 'down'] },
  battle: {
    rounds: 6,
    tactics: {
      default: {
        summary: 'Strike, or else advance.',
        lines: [{ action: 'strike' }, ...steelyard.forObjectives('advance'), { action: 'advance' }],
      },
    },
    defaultMeasures: ['hits'],
    vigour: (fighter) => (state) => state[fighter.stamina],
    turns: steelyard.takingTurns(actions),
  },
  muster: (entry, world) => new Fighter(entry, world, 'is knocked down'),
  starter: `title: One strike
fighters:
  robin: { side: a, at: [0, 0], weapons: [staff] }
  john: { side: b, at: [1, 0], weapons: [staff] }
steps:
  - { actor: robin, action: strike, target: john }
`,
});
