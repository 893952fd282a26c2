export const LUCK_USES = [
  'swap',
  'reroll',
  'reroll-ally',
  'force-reroll',
  'reroll-damage',
  'mitigate',
  'action-point',
  'last-action',
] as const;
export const SWAP = 0;
export const REROLL = 1;
export const REROLL_ALLY = 2;
export const FORCE_REROLL = 3;
export const REROLL_DAMAGE = 4;
export const MITIGATE = 5;
export const ACTION_POINT = 6;
export const LAST_ACTION = 7;
