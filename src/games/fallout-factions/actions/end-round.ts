import { phase } from '../fighter.js';

export const endRound = phase({
  id: 'end-round',
  name: 'End of the Round',
  summary: 'Fatigue is cleared and Slow weapons are ready again. Harm and Injuries stay.',

  compile:
    ({ fighters }) =>
    (state) => {
      for (let i = 0; i < fighters.length; i++) fighters[i].endRound(state);
    },
});
