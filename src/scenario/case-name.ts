import type { Case } from './scenario.js';

/** Empty for the only case of a scenario with no variants and no sweep. */
export function nameCase({ variant, parameters }: Pick<Case, 'variant' | 'parameters'>): string {
  const point = Object.entries(parameters).map(
    ([axis, value]) => `${axis} = ${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  return [...(variant === 'default' ? [] : [variant]), ...point].join(', ');
}
