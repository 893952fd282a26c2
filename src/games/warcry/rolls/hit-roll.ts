import { Roll } from '../../../dice/roll.js';

/** A 1 is a miss too; Counter tells the two apart. */
export const ONE = 0;
export const MISS = 1;
export const HIT = 2;
export const CRITICAL = 3;

const rolls: Roll[] = [];

export function hitRoll(critOn: number): Roll {
  rolls[critOn] ??= new Roll({
    name: 'hit rolls',
    outcomes: ['miss (a 1)', 'miss', 'hit', 'critical hit'],
    worth: [0, 0, 1, 2],
    failures: 2,
    needs: (need) => `${Math.min(need, critOn)}+, critical on ${critOn === 6 ? 6 : `${critOn}+`}`,
    read: (face, need) => {
      if (face >= critOn) return CRITICAL;
      if (face === 1) return ONE;
      return face >= need ? HIT : MISS;
    },
  });
  return rolls[critOn];
}
