import { phase } from '../fighter.js';

export const endRound = phase({
  id: 'end-round',
  name: 'End of the Round',
  summary: 'Fatigue is cleared and Slow weapons are ready again. Harm and Injuries stay.',

  compile:
    ({ fighters }) =>
    (state, dice) => {
      dice.story?.say('All Fatigue is cleared.');
      for (let i = 0; i < fighters.length; i++) fighters[i].endRound(state);
    },
});
