import { phase } from '../fighter.js';

export const endRound = phase({
  id: 'end-round',
  name: 'End of the round',
  summary: 'Everyone becomes ready, with all their actions.',

  compile:
    ({ fighters }) =>
    (state) => {
      for (let i = 0; i < fighters.length; i++) fighters[i].becomeReady(state);
    },
});
