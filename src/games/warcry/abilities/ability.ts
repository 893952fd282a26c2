import { choice, whole } from '../../../engine/fields.js';

const SETS = ['double', 'triple', 'quad'] as const;

export function costKnob(byDefault: (typeof SETS)[number]) {
  return choice('The smallest set of initiative dice that pays for it in a battle', SETS, { default: byDefault });
}

export const valueOption = whole('The face of the set that pays for it', { min: 1, max: 6 });
