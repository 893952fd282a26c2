import { disputed, distance, flag, number, whole } from '../../engine/fields.js';
import { coreRule } from '../../engine/rule.js';

export const fatigue = coreRule({
  id: 'fatigue',
  name: 'Fatigue',
  summary: 'Each Action tires a model, until it is Exhausted for the rest of the Round.',
  knobs: {
    limit: whole('Fatigue at which a model is Exhausted', { default: 2, min: 1, max: 10 }),
    limitsScript: disputed(flag('A scripted Action is skipped when the actor has no room for its Fatigue')),
  },
});

export const controlArea = coreRule({
  id: 'control-area',
  name: 'Control Area',
  summary: 'The ground round a model in which friends can support it or follow its lead.',
  knobs: { range: distance('Inches that a Control Area reaches', { default: 6 }) },
});

export const damage = coreRule({
  id: 'damage',
  name: 'Inflict Damage',
  summary: 'Damage below Endurance is a Harm; at Endurance, an Injury as well; at double, the model is removed.',
  knobs: {
    harmLimit: whole('The most Harm that a model can hold', { default: 3, min: 0, max: 20 }),
    overkillMultiple: number('Damage of this many times Endurance Incapacitates outright', {
      default: 2,
      min: 1,
      max: 100,
    }),
    overkillNeedsMore: disputed(flag('Overkill needs Damage above that line, not merely on it')),
    excessHarmOnInjury: disputed(flag('The Harm that comes with an Injury is a second Injury if it is Excess')),
  },
});
