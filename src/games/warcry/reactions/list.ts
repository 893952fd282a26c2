import { counter } from './counter.js';
import { strikeThemDown } from './strike-them-down.js';
import { takeCover } from './take-cover.js';

export const REACTIONS = [counter, takeCover, strikeThemDown];
