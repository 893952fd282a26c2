import { tacticsNames } from '../../engine/players/names.js';
import { isPlayable } from '../../engine/rules/play.js';
import type { Rule } from '../../engine/rules/rule.js';
import { BEST, DEFAULT, TARGET_CHOICES } from '../../engine/rules/setup.js';
import { EVERYONE, findName, keyId } from '../../files/shape.js';
import { child, entriesOf, itemsOf, type Tree, textOf } from '../../files/tree.js';
import { battleForm } from '../../scenario/battle.js';
import { lineVocabulary } from '../../scenario/tactics.js';
import type { Adder, Address, Choice, Group, Part } from '../protocol.js';
import { type Controls, choicesOf } from './controls.js';
import { treeAt } from './draft.js';
import type { Keys } from './json.js';

import { ID, type Orders, offerOf, RULE_KEYS, words } from './orders.js';

/** The forms of a battle: its keys, and each side's lines. */
export class Tactics {
  constructor(
    private readonly controls: Controls,
    private readonly orders: Orders,
  ) {}

  parts(): Part[] {
    const { controls } = this;
    const { root, game } = controls.draft;
    const { side: sides, enlisted } = controls.company;
    const [rounds, first, ...search] = battleForm(game).shape.declared.flatMap(({ id, field }) =>
      field ? { id, field } : [],
    );
    const general = [
      { ...controls.control(['battle', 'rounds'], { ...rounds.field, default: game.battle?.rounds }), spare: false },
      {
        ...controls.control(['battle', 'first'], {
          ...first.field,
          optional: true,
          offers: [...sides, ...choicesOf(['random'])],
        }),
        spare: false,
      },
      ...search.map(({ id, field }) => controls.control(['battle', id], field)),
    ];
    const given = (key: string) => entriesOf(child(child(root, 'battle'), key)).map(([owner]) => owner);
    const owners = [EVERYONE, ...sides.map(({ value }) => value), ...enlisted.map(({ id }) => id)];
    const lists = given('tactics').map((owner) => ({
      ...this.orders.list(['battle', 'tactics', owner], `Tactics of ${owner}`, (at, tree) => this.line(at, tree), {
        label: 'Add a line',
        options: this.newLines(owner),
      }),
      removable: true,
    }));
    const adder: Adder = {
      ...{ label: 'Give tactics to', address: ['battle', 'tactics'], name: EVERYONE },
      options: owners
        .filter((owner) => !given('tactics').includes(owner))
        .map((owner) => ({ label: owner, name: owner, value: ['default'] })),
    };
    const summary = 'A fighter takes the first line that it can. One with no list is played by the learned player.';
    const offers = game.rules.filter(({ kind }) => kind === 'action' || kind === 'reaction').map(offerOf);
    const bans = [...new Set([...sides.map(({ value }) => value), ...given('ban')])].map((owner) => ({
      ...controls.control(['battle', 'ban', owner], { type: 'list', meaning: `what ${owner} may not use`, offers }),
      label: `banned for ${owner}`,
    }));
    return [
      controls.group(['battle'], '', [...general, ...bans]),
      controls.group(['battle', 'tactics'], '', lists, { summary, adders: [adder] }),
    ];
  }

  private readyLists(): Choice[] {
    const lists = Object.entries(tacticsNames(this.controls.draft.game));
    const best = { value: BEST, label: `the list "${BEST}"`, meaning: 'Leave every choice to the search.' };
    return [...lists.map(([value, { summary: meaning }]) => ({ value, label: `the list "${value}"`, meaning })), best];
  }

  private newLines(owner: string): Adder['options'] {
    const hasDefault = itemsOf(treeAt(this.controls.draft.root, ['battle', 'tactics', owner])).some(
      (each) => textOf(each) === DEFAULT,
    );
    const rules = this.controls.draft.game.rules.filter(isPlayable);
    return [
      ...rules.map((rule) => ({ label: rule.name, meaning: rule.summary, value: lineFor(rule) })),
      ...this.readyLists().filter(({ value }) => value !== DEFAULT || !hasDefault),
    ];
  }

  private line(address: Address, tree: Tree): Group {
    const { controls } = this;
    const { game } = controls.draft;
    const { ruleNames, forms } = lineVocabulary(game);
    const rules = game.rules.filter(isPlayable);
    if (tree.kind !== 'mapping') {
      const offers = [...this.readyLists(), ...rules.map(offerOf)];
      const name = findName(
        textOf(tree) ?? '',
        offers.map(({ value }) => value),
      );
      const control = controls.control(address, { type: 'choice', meaning: 'a ready-made list, or one rule', offers });
      const title = offers.find(({ value }) => value === name)?.label ?? 'Line';
      return controls.group(address, title, [{ ...control, label: 'use', own: false, sweeps: undefined }], {
        folded: true,
        problems: undefined,
      });
    }
    const key = RULE_KEYS.find((each) => child(tree, each)) ?? 'action';
    const rule = rules.find(({ id }) => id === keyId(ruleNames, textOf(child(tree, key)) ?? ''));
    const { side, enlisted, fighter } = controls.company;
    const targets = [
      ...TARGET_CHOICES,
      ...new Set([...side, ...enlisted.map(({ id }) => ({ value: id })), ...fighter].map(({ value }) => value)),
    ];
    const cues = ['distance', 'round', ...(game.battle?.cues ?? []).map(({ id }) => id)].join(', ');
    const parts = [
      this.orders.ruleControl([...address, key], tree, rules, lineFor, (id) => forms.get(id)),
      {
        ...controls.control(
          [...address, 'when'],
          words(`it is used only if this holds, such as distance <= 8. Beside the measures there are ${cues}`),
        ),
        spare: false,
      },
      controls.control([...address, 'target'], {
        type: 'choice',
        meaning: 'whom it goes for',
        optional: true,
        offers: choicesOf(targets),
      }),
      ...this.orders.fields(address, rule && forms.get(rule.id)),
      controls.control([...address, 'id'], ID),
    ];
    return controls.group(address, rule?.name ?? 'Line', parts, { summary: textOf(child(tree, 'when')), folded: true });
  }
}

function lineFor({ id, kind }: Rule): Keys {
  return { [kind === 'reaction' ? 'reaction' : 'action']: id };
}
