import type { Problem } from '../core/errors.js';
import { isSlipFor, nearest, slug } from '../core/names.js';
import type { Form } from '../files/form.js';
import type { Named } from '../files/shape.js';
import { child, entriesOf, type Mapping, type Place, type Tree, textOf } from '../files/tree.js';
import type { Vocabulary } from './vocabulary.js';

/**
 * Spare cards that can only have been meant as a change to another, whose name they missed. `used` are those that some
 * case draws on, as in `weapons.lasgun`.
 */
export function missedCards(root: Mapping, vocabulary: Vocabulary, used: ReadonlySet<string>, file: string): Problem[] {
  const missedIn = (section: string, shape: Named, form: Form) => {
    const own = entriesOf(child(root, section));
    const all = new Map([...(shape.ready ?? []), ...own]);
    const inUse = [...all.keys()].filter((id) => used.has(`${section}.${id}`));
    const bases = new Set(own.map(([, { value }]) => slug(textOf(child(value, 'profile')) ?? '')));
    const needed = form.shape.declared.filter(
      ({ id, field }) => field && field.default === undefined && !field.optional && id !== 'side',
    );
    return own.flatMap(([id, { key, value, place }]): Problem[] => {
      if (inUse.includes(id) || bases.has(id)) return [];
      // A spare card beside one of this file's own, or one that is numbered, is likelier a draft.
      const isOwn = (card: { place?: Place } | undefined) => card?.place?.file === file && !/\d/.test(id);
      const meant = isOwn({ place }) && inUse.find((each) => isSlipFor(id, each) && !isOwn(all.get(each)));
      if (meant)
        return [
          { ...place, message: `"${key}" changes nothing: nothing uses it. Did you mean "${all.get(meant)?.key}"?` },
        ];
      if (child(value, 'profile')) return [];
      const near = all.get(nearest(id, inUse) ?? '');
      const isPartial = needed.some((each) => !child(value, each.id));
      // A file that many scenarios include may change cards that only some of them have.
      const isMissed = near ? 2 * sizeOf(value) < sizeOf(near.value) || isPartial : isPartial && place?.file === file;
      if (!isMissed) return [];
      const message = `"${key}" changes nothing: it is only part of a card, and nothing uses it.`;
      return [{ ...place, message: near ? `${message} Did you mean "${near.key}"?` : message }];
    });
  };
  return [
    ...missedIn('profiles', vocabulary.profiles, vocabulary.fighter),
    ...missedIn('weapons', vocabulary.weapons, vocabulary.weapon),
  ];
}

const sizeOf = (card: Tree) => entriesOf(card).length;
