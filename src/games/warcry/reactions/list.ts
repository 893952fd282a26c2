import { choice } from '../../../engine/fields.js';
import { counter } from './counter.js';
import { strikeThemDown } from './strike-them-down.js';
import { takeCover } from './take-cover.js';

export const REACTIONS = [counter, takeCover, strikeThemDown];

/** Every step accepts every reaction, so that a wrong one is refused by its rule and not as a misspelling. */
export const reactionOption = choice(
  'The reaction that the enemy makes, if it can',
  ['none', ...REACTIONS.map(({ id }) => id)],
  {
    default: 'none',
  },
);
