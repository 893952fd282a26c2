import { isAction, isPhase, type Rule } from '../../engine/rules/rule.js';
import type { Form } from '../../files/form.js';
import { keyId } from '../../files/shape.js';
import { child, isNull, itemsOf, type Tree, textOf } from '../../files/tree.js';
import type { Field } from '../../language/fields.js';
import { vocabularyOf } from '../../scenario/vocabulary.js';
import type { Adder, Address, Choice, Control, Group, Json, Part } from '../protocol.js';
import type { Company } from './company.js';
import { type Controls, choicesOf, type Described } from './controls.js';
import { treeAt, written } from './draft.js';
import { isKeys, type Keys } from './json.js';

const [MOST_SHOWN, MOST_ACTORS, MOST_FORMS] = [100, 4, 12];
export const RULE_KEYS = ['action', 'reaction', 'ability'];

export const words = (meaning: string): Described => ({ type: 'word', meaning, optional: true });
const WHEN = words('it is done only if this holds, such as distance <= 8 or not guard.out-of-action');
export const ID = words('a name for variants and sweeps to find it by');
export const offerOf = ({ id, name, summary }: Rule): Choice => ({ value: id, label: name, meaning: summary });

/** The forms of a script's steps, and what the lines of tactics share with them. */
export class Orders {
  constructor(private readonly controls: Controls) {}

  parts(battle: () => Part[]): Part[] {
    const { root, game, isBattle: hasBattle } = this.controls.draft;
    const hasSteps = child(root, 'steps') !== undefined;
    const start = (label: string, key: string, [value, ...others]: Json[], other: string): Adder => ({
      ...{ label, address: [key], sets: true, removes: hasSteps || hasBattle ? [other] : undefined },
      options: [{ label: '', value, others }],
    });
    const steps = this.newSteps().flatMap(({ value, others = [] }) =>
      [value, ...others.slice(0, 1)].map((step) => [step]),
    );
    const adders = [
      ...(game.battle && !hasBattle
        ? [start(hasSteps ? 'Fight a whole battle instead' : 'Fight a battle', 'battle', [{}], 'steps')]
        : []),
      ...(steps.length > 0 && !hasSteps
        ? [
            start(
              hasBattle ? 'Script the steps instead' : 'Script some steps',
              'steps',
              steps.slice(0, MOST_FORMS),
              'battle',
            ),
          ]
        : []),
    ];
    return [
      ...(hasSteps ? [this.script(['steps'])] : []),
      ...(hasBattle ? battle() : []),
      { kind: 'group', address: ['orders'], title: '', children: [], adders },
    ];
  }

  /** A list whose items can be moved, removed and added to. */
  list(
    address: Address,
    title: string,
    item: (address: Address, tree: Tree) => Group,
    adder: Omit<Adder, 'address'>,
  ): Group {
    const items = itemsOf(treeAt(this.controls.draft.root, address));
    const children = items
      .slice(0, MOST_SHOWN)
      .flatMap((tree, index): Group[] =>
        isNull(tree)
          ? []
          : [{ ...item([...address, String(index)], tree), removable: true, place: [index, items.length] }],
      );
    const summary =
      items.length > MOST_SHOWN ? `The first ${MOST_SHOWN} have forms. The text has them all.` : undefined;
    return this.controls.group(address, title, children, { summary, adders: [{ ...adder, address }] });
  }

  private script(address: Address): Group {
    const options = this.newSteps();
    const [value, ...others] = options.slice(0, MOST_FORMS).map((step) => ({ repeat: 2, steps: [step.value] }));
    const loop = value ? [{ label: '(a loop)', value, others }] : [];
    return this.list(address, '', (at, tree) => this.step(at, tree), {
      label: 'Add a step',
      options: [...options, ...loop],
    });
  }

  private step(address: Address, tree: Tree): Group {
    const { controls } = this;
    const { game } = controls.draft;
    const vocabulary = vocabularyOf(game);
    const common = [controls.control([...address, 'when'], WHEN), controls.control([...address, 'id'], ID)];
    if (child(tree, 'steps') && !child(tree, 'action')) {
      const until = controls.control(
        [...address, 'until'],
        words('it stops once this holds, such as guard.out-of-action'),
      );
      const parts = [...this.fields(address, vocabulary.loop), until, ...common, this.script([...address, 'steps'])];
      return controls.group(address, 'Repeat', parts);
    }
    const rule = this.scripted().find(
      ({ id }) => id === keyId(vocabulary.actionNames, textOf(child(tree, 'action')) ?? ''),
    );
    const form = rule && vocabulary.actions.get(rule.id);
    const action = this.ruleControl(
      [...address, 'action'],
      tree,
      this.scripted(),
      (other) => this.formsOf(other)[0],
      (id) => vocabulary.actions.get(id),
    );
    const actor = textOf(child(tree, 'actor'));
    const title = `${actor ? `${actor}: ` : ''}${rule?.name ?? 'Step'}`;
    return controls.group(address, title, [action, ...this.fields(address, form), ...common], { folded: true });
  }

  /** Another rule has other keys, so choosing one rewrites the whole step, and keeps those that it shares. */
  ruleControl(
    address: Address,
    tree: Tree,
    rules: readonly Rule[],
    fresh: (rule: Rule) => Keys,
    formOf: (id: string) => Form | undefined,
  ): Control {
    const given = written(tree);
    const offers = rules.map((rule): Choice => {
      const kept = Object.entries(isKeys(given) ? given : {}).filter(([key]) => {
        const id = keyId((formOf(rule.id) as Form).shape, key);
        return id !== undefined && id !== address.at(-1) && !(address[0] !== 'steps' && RULE_KEYS.includes(id));
      });
      return { ...offerOf(rule), whole: { ...fresh(rule), ...Object.fromEntries(kept) } };
    });
    const control = this.controls.control(address, { type: 'choice', meaning: 'what is done', offers });
    return { ...control, own: false, sweeps: undefined };
  }

  fields(address: Address, form: Form | undefined): Part[] {
    const { controls } = this;
    const reactions = controls.draft.game.rules.filter(({ kind }) => kind === 'reaction').map(offerOf);
    return (form?.shape.declared ?? []).flatMap(({ id, field }) => {
      if (!field || id === 'when') return [];
      if (id !== 'reaction')
        return controls.part([...address, id], field, treeAt(controls.draft.root, [...address, id]));
      return {
        ...controls.control([...address, id], { ...field, offers: [...choicesOf(['none']), ...reactions] }),
        spare: false,
      };
    });
  }

  private scripted(): Rule[] {
    return this.controls.draft.game.rules.filter((rule) => isAction(rule) || isPhase(rule));
  }

  private newSteps(): Adder['options'] {
    return this.scripted().map((rule) => {
      const [value, ...others] = this.formsOf(rule);
      return { label: rule.name, meaning: rule.summary, value, others };
    });
  }

  /** A step by each of the first fighters, with each of its weapons, at an enemy and at a friend. */
  private formsOf(rule: Rule): Keys[] {
    const { company, draft } = this.controls;
    const memberOf = (each: Company['enlisted'][number] | undefined) =>
      each ? each.id + (each.count ? '-1' : '') : null;
    const needed = (vocabularyOf(draft.game).actions.get(rule.id)?.shape.declared ?? []).flatMap(({ id, field }) =>
      field && id !== 'actor' && field.default === undefined && (!field.optional || id === 'target')
        ? { id, field }
        : [],
    );
    const forms = company.enlisted.slice(0, MOST_ACTORS).flatMap((actor) => {
      const others = [false, true].map((isFriend) =>
        company.enlisted.find((each) => each !== actor && (each.side === actor.side) === isFriend),
      );
      const weapons = [child(actor.card, 'weapons') ?? []].flat().flatMap((tree) => [written(tree)].flat());
      const guesses = ({ type, choices, min }: Field): Json[] =>
        ({
          fighter: others.map(memberOf),
          weapon: weapons,
          point: [[0, 0]],
          choice: choices?.slice(0, 2),
          whole: [Math.max(1, min ?? 1)],
        })[type as 'point'] ?? [];
      return needed.reduce<Keys[]>(
        (steps, { id, field }) => {
          const values = guesses(field).filter((each) => each !== null);
          return values.length > 0 ? steps.flatMap((step) => values.map((value) => ({ ...step, [id]: value }))) : steps;
        },
        [{ ...(isAction(rule) && { actor: memberOf(actor) }), action: rule.id }],
      );
    });
    const distinct = [...new Map(forms.map((each) => [JSON.stringify(each), each])).values()];
    return distinct.length > 0 ? distinct.slice(0, MOST_FORMS) : [{ action: rule.id }];
  }
}
