import { Misread } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { kebab, slug } from '../core/names.js';
import { once } from '../core/once.js';
import { shown } from '../core/printed.js';
import type { Game, Written } from '../engine/rules/game.js';
import { costField, priceFields } from '../engine/rules/game.js';
import { type ActionRule, isAction, isPhase, type PhaseRule } from '../engine/rules/rule.js';
import { Form } from '../files/form.js';
import type { Report } from '../files/problems.js';
import { conform, type Key, type Keyed, keyed, type Named, type Script, type Shape, VALUE } from '../files/shape.js';
import { entriesOf, fromJson } from '../files/tree.js';
import {
  distance,
  type Field,
  type Fields,
  fighterName,
  list,
  name,
  point,
  reactionName,
  weaponName,
  whole,
} from '../language/fields.js';
import { battleForm } from './battle.js';
import { gameFileShape } from './game-file/shape.js';
import { headerForm } from './header.js';
import { houseShape } from './house/vocabulary.js';
import { SQUAD } from './squads.js';
import { MISSION } from './table/mission.js';
import { TERRAIN } from './table/terrain.js';
import { traitsForm } from './traits/form.js';

/** What one game lets a scenario say, derived from its fields. */
export interface Vocabulary {
  readonly root: Keyed;
  readonly fighter: Form;
  readonly weapon: Form;
  readonly profiles: Named;
  readonly weapons: Named;
  /** By rule id. */
  readonly knobs: ReadonlyMap<string, Form>;
  readonly actionNames: Keyed;
  readonly actions: ReadonlyMap<string, Form>;
  readonly script: Script;
  readonly loop: Form;
}

/** The sections that differ from case to case. */
export const CASE_SECTIONS = [
  'rules',
  'house-rules',
  'weapons',
  'profiles',
  'fighters',
  'steps',
  'battle',
  'mission',
  'terrain',
  'values',
  'pools',
  'rolls',
];

const named = (noun: string, item: Shape): Named => ({ kind: 'names', noun, item });
const labelled = (noun: string, item: Shape): Named => ({ ...named(noun, item), verbatim: true });
const plainKeys = (...ids: string[]): Key[] => ids.map((id) => ({ id }));

function rootShape(what: string, sections: Readonly<Record<string, Shape>>): Keyed {
  return keyed(what, [
    ...plainKeys(...headerForm.shape.keys.keys(), 'game', 'include'),
    ...Object.entries(sections).map(([id, shape]) => ({ id, shape })),
    { id: 'variants', shape: labelled('variant', labelled('path', VALUE)) },
    { id: 'sweep', shape: { ...labelled('path', VALUE), within: labelled('point', VALUE) } },
    ...plainKeys('baseline', 'average-over', 'metrics', 'expect'),
  ]);
}

/** As much of a scenario's shape as is known before its game is. */
export const ANY_GAME = rootShape(
  'a key of a scenario',
  Object.fromEntries([...CASE_SECTIONS, 'traits'].map((id) => [id, VALUE])),
);

export const vocabularyOf = once((game: Game): Vocabulary => {
  const knobs = knobForms(game);
  const ruleKeys = game.rules.map((rule) => ({ ...spellingsOf(rule), shape: knobs.get(rule.id)?.shape }));
  const rules = keyed(`a rule of ${game.name}`, ruleKeys);
  const cost = costField(game);
  const fighter = new Form(`a key of a ${game.name} fighter`, { ...FIGHTER, ...game.fighterKeys, cost }, [
    { id: 'profile' },
    { id: 'rules', shape: rules },
  ]);
  const weapon = new Form(
    `a key of a ${game.name} weapon`,
    { ...game.weaponKeys, ...priceFields(game) },
    plainKeys('profile'),
  );
  const profiles = withReady(named('profile', fighter.shape), game.profiles);
  const weapons = withReady(named('weapon', weapon.shape), game.weapons);

  const scripted = game.rules.filter((rule) => isAction(rule) || isPhase(rule));
  const offered: Fields = game.rules.some((rule) => 'offer' in rule) ? { reaction: reactionName } : {};
  const script = scriptShape(scripted, game.rolls ? [] : ['reaction', 'target', 'weapon']);
  const sections: Record<string, Shape> = game.rolls
    ? { values: named('value', VALUE), pools: named('pool', VALUE), rolls: named('roll', VALUE) }
    : {
        ...(game.sheet && { game: gameFileShape(game.withoutHouseRules ?? game) }),
        rules,
        ...(!game.rolls && { 'house-rules': houseShape(game.withoutHouseRules ?? game) }),
        weapons,
        profiles,
        fighters: named('fighter', fighter.shape),
        steps: script,
        battle: battleForm(game).shape,
        mission: MISSION,
        terrain: TERRAIN,
        traits: traitsForm(game).shape,
      };
  return {
    root: rootShape(`a key of a scenario for ${game.name}`, sections),
    fighter,
    weapon,
    profiles,
    weapons,
    knobs,
    actionNames: keyed(`an action of ${game.name}`, scripted.map(spellingsOf)),
    actions: new Map(scripted.map((rule) => [rule.id, stepForm(rule, offered)])),
    script,
    loop: new Form('a key of a loop', LOOP, plainKeys('steps', 'until', 'when', 'id')),
  };
});

function spellingsOf({ id, name, aliases = [] }: Game['rules'][number]): Key {
  return { id, aliases: [name, ...aliases] };
}

function readSide(raw: unknown): string {
  const side = typeof raw === 'string' ? slug(raw) : '';
  if (side === '') throw new Misread(`${shown(raw)} is not a name for a side, such as a or b.`);
  if (side === 'battle') throw new Misread('A side cannot be called "battle": metrics use that word.');
  return side;
}

const FIGHTER = {
  side: { type: 'word', meaning: 'the side that it fights for', read: readSide } satisfies Field,
  at: point('where the centre of its base stands', { default: [0, 0] }),
  base: distance('the diameter of its base', { default: 0 }),
  weapons: list('what it carries', weaponName('a weapon')),
  factions: list('the factions that it belongs to, for a study of a roster', name('a faction')),
  ...SQUAD,
};

const LOOP = { repeat: whole('the most passes that it makes', { min: 0, max: LIMITS.repeats }) };

/** An action and a trait may share an id, and then share a key under `rules:`. */
function knobForms(game: Game): Map<string, Form> {
  const knobs = new Map<string, Fields>();
  for (const rule of game.rules) knobs.set(rule.id, { ...knobs.get(rule.id), ...rule.knobs });
  const what = (id: string, fields: Fields) => `a knob of ${id}${Object.keys(fields).length ? '' : ', which has none'}`;
  return new Map([...knobs].map(([id, fields]) => [id, new Form(what(id, fields), fields)]));
}

function stepForm(rule: ActionRule | PhaseRule, offered: Fields): Form {
  const actor: Fields = isAction(rule) ? { actor: fighterName('who does it'), ...offered } : {};
  return new Form(`a key of the step ${rule.id}`, { ...actor, ...rule.options }, plainKeys('action', 'when', 'id'));
}

/** An override may change a step's action, so which of these keys a step may have is settled only when it is read. */
function scriptShape(scripted: readonly (ActionRule | PhaseRule)[], ofHouseRules: string[]): Script {
  const options = scripted
    .flatMap((rule) => Object.entries(rule.options as Fields))
    .map(([name, { aliases }]) => ({ id: kebab(name), aliases }));
  const step = keyed('a key of a step', [
    ...plainKeys('actor', 'action', 'id', 'when', 'repeat', 'until', 'steps', ...ofHouseRules),
    ...options,
  ]);
  const keys = new Map(step.keys);
  const script: Script = { kind: 'steps', noun: 'step', item: { ...step, keys, open: true } };
  keys.set('steps', script);
  return script;
}

function withReady(shape: Named, cards: Readonly<Record<string, Written>>): Named {
  const fail: Report = (_, message) => {
    throw new Error(`A ready ${shape.noun} is wrong. ${message}`);
  };
  return { ...shape, ready: new Map(entriesOf(conform(fromJson(cards), shape, fail))) };
}
