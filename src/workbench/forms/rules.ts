import { kebab } from '../../core/names.js';
import { type HOUSE_SECTIONS, houseReference } from '../../engine/house/reference.js';
import { END_ACTION, END_BATTLE } from '../../engine/rules/house-entry.js';
import { isAction } from '../../engine/rules/rule.js';
import type { Keyed, Shape } from '../../files/shape.js';
import { child, entriesOf, type Tree, textOf } from '../../files/tree.js';
import { keyWords } from '../../report/labels.js';
import { vocabularyOf } from '../../scenario/vocabulary.js';
import type { Adder, Address, Group, Part } from '../protocol.js';
import { type Controls, choicesOf } from './controls.js';
import { COMPANIONS, effectOptions } from './effects.js';
import type { Orders } from './orders.js';
import { shapeUnder } from './put.js';

/** Every rule that has a knob, the house rules among them. */
export function knobParts(controls: Controls): Part[] {
  const { game } = controls.draft;
  return [...vocabularyOf(game).knobs].flatMap(([id, { shape }]) => {
    const knobs = shape.declared.flatMap(({ id: knob, field }) =>
      field ? { ...controls.control(['rules', id, knob], field), spare: false } : [],
    );
    const rules = game.rules.filter((rule) => rule.id === id);
    const summary = rules.map((rule) => rule.summary).join(' ');
    return knobs.length > 0 ? controls.group(['rules', id], rules[0].name, knobs, { summary, folded: true }) : [];
  });
}

const MEANINGS: Readonly<Record<string, string>> = {
  kind: 'trait, action, reaction, or a rule for everyone',
  like: 'the action that it is a form of',
  list: "the card's key that it is listed under",
  uses: 'how often each fighter can use it',
  per: 'battle, round or activation',
  if: 'a condition, without which it does nothing, such as distance <= 6',
  against: 'it changes what others roll against its bearer, and not what the bearer rolls',
  modify: 'the roll or figure to add to',
  by: 'how much: a number, a knob or a sum',
  set: 'the roll whose needed number changes',
  to: 'the new number',
  reroll: 'the roll to make again',
  faces: 'the faces that are rolled again, such as 1. By default, every failure',
  'add-dice': 'the pool to add dice to',
  forbid: 'the part of the sequence to stop',
  at: 'the event or moment at which "then" is done',
  until: 'the moment or event that ends it',
  on: 'actor, target or each',
  inflict: 'the condition to give',
  test: 'the test to make, before "pass" or "fail"',
};

function wantedIn(tree: Tree): string[] {
  return entriesOf(tree).flatMap(([id]) => (Object.hasOwn(COMPANIONS, id) ? COMPANIONS[id] : []));
}

/** What is written comes first, then what goes with that, and then lists of effects. */
function inOrder({ keys }: Keyed, tree: Tree): [string, Shape][] {
  const first = [...entriesOf(tree).map(([id]) => id), ...wantedIn(tree)];
  const rank = ([id, { kind }]: [string, Shape]) =>
    kind !== 'value' ? keys.size + (id === 'knobs' ? 2 : 1) : first.includes(id) ? first.indexOf(id) : keys.size;
  return [...keys].sort((one, other) => rank(one) - rank(other));
}

/** The definitions of house rules. Their keys are those of the shape that reads them, and their names the game's. */
export function houseParts(controls: Controls, orders: Orders): Part[] {
  const { game, root, shape } = controls.draft;
  const reference = houseReference(game);
  if (!reference) return [];
  const names = (...sections: (keyof typeof HOUSE_SECTIONS)[]) =>
    sections.flatMap((section) =>
      Object.entries(reference[section]).map(([value, meaning]) => ({
        value,
        label: value.replaceAll('-', ' '),
        meaning,
      })),
    );
  const actions = (game.withoutHouseRules ?? game).rules.filter(isAction).map(({ id }) => id);
  const offered = new Map(
    Object.entries({
      ...{ modify: names('rolls', 'figures'), set: names('rolls'), reroll: names('rolls'), 'add-dice': names('rolls') },
      ...{
        forbid: names('vetoes'),
        at: names('events'),
        until: [...names('events'), ...choicesOf([END_ACTION, END_BATTLE])],
        test: names('tests'),
      },
      ...{ inflict: names('conditions'), remove: names('conditions'), trigger: names('triggers') },
      ...{
        cost: names('costs', 'reaction-costs'),
        like: choicesOf(actions),
        on: choicesOf(['actor', 'target', 'each']),
      },
      per: choicesOf(['battle', 'round', 'activation']),
      target: choicesOf(['enemy', 'friend', 'any']),
      list: choicesOf(
        new Set(
          [game.weaponKeys, game.fighterKeys]
            .flatMap(Object.entries)
            .flatMap(([key, { list }]) => (list ? kebab(key) : [])),
        ),
      ),
      kind: choicesOf(['trait', 'action', 'reaction', 'rule']),
    }),
  );
  const effects = effectOptions(reference);

  const keys = (address: Address, tree: Tree, keyed: Keyed): Part[] =>
    inOrder(keyed, tree).flatMap(([id, inner]): Part[] => {
      const [at, given] = [[...address, id], child(tree, id)];
      if (inner.kind === 'keys') return given ? [controls.group(at, id, keys(at, given, inner))] : [];
      if (inner.kind === 'steps') {
        const item = (place: Address, each: Tree) =>
          controls.group(
            place,
            entriesOf(each)
              .slice(0, 1)
              .map(([verb, { value }]) => `${verb} ${textOf(value) ?? ''}`.replaceAll('-', ' '))
              .join(),
            keys(place, each, inner.item),
            { folded: true },
          );
        return given
          ? [orders.list(at, id === 'do' ? 'Effects' : id, item, { label: 'Add an effect', options: effects })]
          : [];
      }
      if (inner.kind === 'names') return id === 'knobs' ? [knobs(at, given)] : [];
      const meaning = Object.hasOwn(MEANINGS, id) ? MEANINGS[id] : (reference.effects[id] ?? '');
      const offers = offered.get(id);
      const type = offers ? 'choice' : ['against', 'once', 'stacks'].includes(id) ? 'flag' : 'printed';
      const control = controls.control(at, { type, meaning, optional: true, offers });
      return [{ ...control, label: id.replaceAll('-', ' '), spare: control.spare && !wantedIn(tree).includes(id) }];
    });
  const knobs = (address: Address, tree: Tree | undefined): Group => {
    const children = entriesOf(tree).map(([id, { value }]) => ({
      ...controls.control([...address, id, ...(value.kind === 'mapping' ? ['default'] : [])], {
        type: 'printed',
        meaning: 'its usual value',
      }),
      ...{ label: keyWords(id), sweeps: undefined },
    }));
    return controls.group(address, 'Knobs', children, {
      adders: [{ label: 'Add a knob', address, name: 'extra', options: [{ label: '', value: 1 }] }],
    });
  };

  const ruleShape = shapeUnder(shapeUnder(shape as Shape, 'house-rules'), '') as Keyed;
  const rules = entriesOf(child(root, 'house-rules')).map(([id, { key, value }]) =>
    controls.group(['house-rules', id], key, keys(['house-rules', id], value, ruleShape), {
      removable: true,
      folded: true,
    }),
  );
  const start = { do: [] };
  const adder: Adder = {
    ...{ label: 'Add a house rule', address: ['house-rules'], name: 'keen' },
    options: [
      {
        label: 'a trait',
        meaning: 'It does nothing until a weapon is given it, under Weapons.',
        value: { kind: 'trait', ...start },
      },
      { label: 'a rule for everyone', value: { kind: 'rule', ...start } },
      ...Object.keys(reference.triggers)
        .slice(0, 1)
        .map((trigger) => ({ label: 'a reaction', value: { kind: 'reaction', trigger, ...start } })),
      ...actions.map((like) => ({ label: `an action like ${like}`, name: `keen ${like}`, value: { like, ...start } })),
    ],
  };
  return [controls.group(['house-rules'], 'House rules', rules, { adders: [adder] })];
}
