import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { listing } from '../../choices.js';
import type { Control, Json } from '../../protocol.js';
import type { EditedScenario } from '../state/edited.js';
import { Box } from '../widgets.js';
import { Picker } from './picker.js';

export interface InputProps {
  edited: EditedScenario;
  control: Control;
  /** Of the input that the label belongs to. */
  id: string;
  about: string;
  value: Json;
  set(value: Json): void;
  /** Text that the server is to read. Empty text takes the value away. */
  type(text: string): void;
}

const WIDEST_SLIDER = 24;
const isNumeral = (text: string) => text.trim() !== '' && Number.isFinite(Number(text));

function shownAs(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(shownAs).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  return `{ ${Object.entries(value)
    .map(([key, part]) => `${key}: ${shownAs(part)}`)
    .join(', ')} }`;
}

/** The part of a wide range that is near the value. */
function reachOf(value: number, { min = 0, max = 100 }: Control): [number, number] {
  if (max - min <= WIDEST_SLIDER) return [min, max];
  const span = Math.max(5, Math.ceil(Math.abs(value)));
  return [Math.max(min, Math.floor(value - span)), Math.min(max, Math.ceil(value + span))];
}

function NumberInput({ control, id, about, value, set, type }: InputProps) {
  const number = typeof value === 'number' ? value : undefined;
  // It must not shift under the pointer, so it moves only for a value that it cannot show.
  const reach = useRef(reachOf(number ?? control.min ?? 0, control));
  if (number !== undefined && (number < reach.current[0] || number > reach.current[1]))
    reach.current = reachOf(number, control);
  const [min, max] = reach.current;
  const step = control.whole ? 1 : max - min <= 2 ? 0.05 : 0.5;
  return (
    <>
      <input
        type="range"
        {...{ id, min, max, step }}
        aria-describedby={about}
        value={number ?? min}
        onInput={({ currentTarget }) => set(Number(currentTarget.value))}
      />
      <Box
        kind="figure"
        label={`${control.label}, as a number`}
        value={shownAs(value)}
        onCommit={(text) => (isNumeral(text) ? set(Number(text)) : type(text))}
      />
    </>
  );
}

function ChoiceInput({ control: { choices = [] }, id, about, value, set, type }: InputProps) {
  const isKnown = choices.some((each) => each.value === value);
  return (
    <select
      id={id}
      aria-describedby={about}
      value={String(value)}
      onChange={({ currentTarget }) => (currentTarget.value === '' ? type('') : set(currentTarget.value))}
    >
      {!isKnown && <option value={String(value)}>{String(value)}</option>}
      {choices.map((each) => (
        <option key={each.value} value={each.value} title={each.meaning}>
          {each.label}
        </option>
      ))}
    </select>
  );
}

function TextInput({ control, id, about, value, set, type }: InputProps) {
  const { input, hint, choices } = control;
  const commit = (text: string) => (input === 'words' && text.trim() !== '' ? set(text.trim()) : type(text));
  return (
    <>
      <Box {...{ id, about, hint }} list={choices && `${id}-list`} value={shownAs(value)} onCommit={commit} />
      {choices && (
        <datalist id={`${id}-list`}>
          {choices.map((each) => (
            <option key={each.value} value={each.value}>
              {each.meaning}
            </option>
          ))}
        </datalist>
      )}
    </>
  );
}

function PointInput({ control, id, value, set, type }: InputProps) {
  const point = Array.isArray(value) ? value : undefined;
  const commit = (place: number, text: string) =>
    text.trim() === '' ? type('') : set((point ?? [0, 0]).with(place, isNumeral(text) ? Number(text) : text));
  return (
    <span class="point">
      {['x', 'y'].map((axis, place) => (
        <span key={axis}>
          {axis}{' '}
          <Box
            kind="figure"
            id={place === 0 ? id : undefined}
            label={`${control.label} ${axis}`}
            value={shownAs(point?.[place] ?? null)}
            onCommit={(text) => commit(place, text)}
          />
        </span>
      ))}
    </span>
  );
}

const keyOf = (name: string) => name.toLowerCase().replace(/\(.*|[+-]?\d.*|[^\p{L}]/gu, '');

/** A list, as chips. A trait's chip has its number in a box, and its meaning below. */
function ListInput({ edited, control, id, value, set }: InputProps) {
  const { choices, label, input } = control;
  const items = (value as Json[]).map(String);
  const choiceOf = (item: string) =>
    choices?.find((each) => (input === 'traits' ? keyOf(each.value) === keyOf(item) : each.value === item));
  // A fighter may well carry two of a weapon.
  const offers = choices
    ?.filter((each) => label === 'weapons' || !items.some((item) => choiceOf(item) === each))
    .map((each) => ({ ...each, change: listing(control, items, each) }));
  return (
    <span class="chips">
      {items.map((item, place) => {
        const choice = choiceOf(item);
        const figure = /[+\-−–]?\d[\d.]*/.exec(item.replace(/(?<=\p{L})-/gu, ' '))?.[0] ?? '';
        return (
          <span key={`${place} ${keyOf(item)}`} class="chip" title={choice?.meaning}>
            {choice?.label ?? item}
            {choice?.x && (
              <Box
                kind="figure"
                label={`${choice.label}: ${choice.x.meaning}`}
                value={figure}
                onCommit={(text) => set(items.with(place, `${choice.value} (${text.trim()})`))}
              />
            )}
            <button
              type="button"
              class="icon"
              aria-label={`Remove ${choice?.label ?? item}`}
              onClick={() => set(items.toSpliced(place, 1))}
            >
              ×
            </button>
          </span>
        );
      })}
      {offers ? (
        offers.length > 0 && (
          <Picker
            {...{ id, edited }}
            label={`Add to ${label}`}
            prompt="Add one"
            options={offers}
            onPick={(index) => edited.change(offers[index].change)}
          />
        )
      ) : (
        <Box id={id} value="" hint="add one" onCommit={(text) => text.trim() && set([...items, text.trim()])} />
      )}
    </span>
  );
}

export const INPUTS: Record<Control['input'], (props: InputProps) => VNode> = {
  number: NumberInput,
  flag: ({ id, about, value, set }) => (
    <span class="grow">
      <input
        type="checkbox"
        id={id}
        aria-describedby={about}
        checked={value === true}
        onChange={({ currentTarget }) => set(currentTarget.checked)}
      />
    </span>
  ),
  choice: ChoiceInput,
  words: TextInput,
  text: TextInput,
  point: PointInput,
  several: ListInput,
  traits: ListInput,
};
