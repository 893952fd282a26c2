import type { Field } from '../../language/fields.js';
import { numbersIn } from '../../studies/common/nudges/steps.js';
import type { Control, Json } from '../protocol.js';

const EACH_WAY = 3;
const MOST_CHOICES = 12;

type Sweep = NonNullable<Control['sweeps']>[number];

/** A few values either side, in round steps that suit its size. */
function around(value: number, { min = -Infinity, max = Infinity, type }: Partial<Field>): number[] {
  const size = Math.abs(value);
  const isShare = type !== 'whole' && (max <= 1 || (size > 0 && size < 1));
  const step = isShare
    ? 0.1
    : ([1, 2, 5, 10, 50, 100].find((each) => size <= 12 * each) ?? 10 ** Math.floor(Math.log10(size) - 1));
  const reach = Array.from({ length: 4 * EACH_WAY + 1 }, (_, i) =>
    Number((value + (i - 2 * EACH_WAY) * step).toFixed(6)),
  );
  const nearest = reach
    .filter((each) => each >= min && each <= max)
    .sort((a, b) => Math.abs(a - value) - Math.abs(b - value));
  return nearest.slice(0, 2 * EACH_WAY + 1).sort((a, b) => a - b);
}

/** The same for one number within a printed value, as far as the field will read it. */
function within(value: Json, nth: number, reads: (value: Json) => boolean): Json[] {
  const walk = (from: Json, way: number, steps: number): Json[] => {
    const moves = numbersIn(from)[nth]?.moves ?? [];
    const next = (way < 0 ? moves.length > 1 && moves[0] : moves.at(-1)) || undefined;
    return next && steps > 0 && reads(next.whole) ? [next.whole, ...walk(next.whole, way, steps - 1)] : [];
  };
  return [...walk(value, -1, EACH_WAY - 1).reverse(), value, ...walk(value, 1, EACH_WAY - 1)];
}

/** The sweeps that one click can make of a control at this path. */
export function sweepsOf(
  control: Control,
  axis: string,
  field: Partial<Field>,
  reads: (value: Json) => boolean,
): Sweep[] {
  const { input, value, choices = [] } = control;
  const whole = (values: Json[]): Sweep[] => [{ label: '', axis, values }];
  const sweeps = (): Sweep[] => {
    if (input === 'flag') return whole([false, true]);
    if (input === 'choice')
      return choices.length > MOST_CHOICES ? [] : whole(choices.map((each) => each.value).filter(Boolean));
    if (typeof value === 'number') return whole(around(value, field).filter(reads));
    if (input === 'point' && Array.isArray(value))
      return ['x', 'y'].map((label, i) => ({ label, axis: `${axis}.${i}`, values: around(Number(value[i]), {}) }));
    if (input === 'traits' && Array.isArray(value)) {
      return value.map((trait, i) => ({
        label: String(trait),
        axis: `${axis}.${i}`,
        values: within(trait, 0, (each) => reads([each])),
      }));
    }
    if (input !== 'text') return [];
    if (field.type === 'dice' && /^\d*d\d+$/i.test(String(value)))
      return whole([`${value}-1`, value, `${value}+1`, `${value}+2`].filter(reads));
    const numbers = numbersIn(value);
    return numbers.map((_, nth) => ({
      label: numbers.length > 1 ? `the ${['first', 'second', 'third'][nth] ?? `${nth + 1}th`} number` : '',
      axis,
      values: within(value, nth, reads),
    }));
  };
  return sweeps().filter(({ values }) => (values as Json[]).length > 1);
}
