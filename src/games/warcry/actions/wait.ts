import { ACTIVATED, ACTOR_DOWN, action, READY, WAITING } from '../fighter.js';

export const wait = action({
  id: 'wait',
  name: 'Wait',
  summary: 'End the activation. As the first action, it keeps the rest for later in the round.',
  cost: 'an action',

  compile: ({ actor }) => ({
    barred: (state) => (actor.onTable(state) ? undefined : ACTOR_DOWN),
    perform(state) {
      const fresh = state[actor.status] === READY && state[actor.actionsLeft] === actor.actions;
      state[actor.status] = fresh ? WAITING : ACTIVATED;
      state[actor.actionsLeft] = fresh ? actor.actions - 1 : 0;
      actor.endAbilities(state);
    },
  }),
});
