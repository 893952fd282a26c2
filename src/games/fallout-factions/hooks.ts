import { eventHook, figureHook, vetoHook } from '../../engine/attachments.js';
import type { Fighter } from './fighter.js';

// In an attack, in the order that they come. The other party is the Target.
export const attackAllowed = vetoHook<Fighter>('attack', 'Whether the weapon may attack at all');
export const longShotAllowed = vetoHook<Fighter>('long-shot', 'Whether it may attack beyond its Effective Range');
export const bonusDiceAllowed = vetoHook<Fighter>('any-bonus-dice', 'Whether the Attack Test may have Bonus Dice');
export const bonusDice = figureHook<Fighter>('bonus-dice', 'Bonus Dice of the Attack Test');
export const chargeDice = figureHook<Fighter>('charge-dice', 'Bonus Dice that a charge earns');
export const afterTest = eventHook<Fighter>('after-test', 'The Attack Test has been rolled; carries its Hits');
export const criticalDamage = eventHook<Fighter>(
  'critical-damage',
  'On a critical, as Inflict Damage starts for each Target; carries the Damage',
);
export const criticalEndurance = figureHook<Fighter>(
  'critical-endurance',
  "On a critical, the Target's Endurance during Inflict Damage",
);
export const afterCritical = eventHook<Fighter>(
  'after-critical',
  'On a critical, as Inflict Damage ends for each Target that is still on the table',
);

// On a model. The other party is the model itself.
export const harmLimit = figureHook<Fighter>('harm-limit', "The model's Harm Limit");
export const moveDistance = figureHook<Fighter>('move', 'Inches of its Get Moving, charges included');
export const fatigueSuffered = vetoHook<Fighter>('suffer-fatigue', 'Whether it can be made to suffer Fatigue');
export const confusionTested = vetoHook<Fighter>('confusion-test', 'Whether it has to roll for Confusion');

// On a model. The other party is the friend.
export const friendTestsConfusion = eventHook<Fighter>(
  'friend-tests-confusion',
  'A friend is about to roll for Confusion; carries the Intelligence that it tests against',
);

export const hooks = [
  attackAllowed,
  longShotAllowed,
  bonusDiceAllowed,
  bonusDice,
  chargeDice,
  afterTest,
  criticalDamage,
  criticalEndurance,
  afterCritical,
  harmLimit,
  moveDistance,
  fatigueSuffered,
  confusionTested,
  friendTestsConfusion,
];
