import { useState } from 'preact/hooks';
import type { Ways } from '../../protocol.js';
import { ask } from '../api.js';
import type { EditedScenario } from '../state/edited.js';

/**
 * A list of things to add, and a button, since a closed list that acted at once could not be browsed by keyboard. Once it
 * is reached for, the server tries each thing, and those that the rules forbid here are greyed with the reason.
 */
export function Picker(props: {
  edited: EditedScenario;
  label: string;
  /** What it shows, where the label is too long. */
  prompt?: string;
  options: readonly { label: string; meaning?: string; change: Ways }[];
  id?: string;
  onPick(index: number): void;
}) {
  const { edited, options } = props;
  const [index, setIndex] = useState(-1);
  const [tried, setTried] = useState<{ of: string; refusals?: (string | null)[] }>();
  const now = `${edited.variant.value}\n${edited.text.value}`;
  const refusals = (tried?.of === now && tried.refusals) || [];
  const sound = () => {
    if (tried?.of === now || options.length > MOST_TRIED) return;
    setTried({ of: now });
    const choices = options.map(({ change }) => change);
    // The choice itself is tried again when it is made, so a failure here loses nothing.
    ask('offers', { ...edited.source, variant: edited.variant.value, choices }).then(
      (refusals) => setTried((last) => (last?.of === now ? { of: now, refusals } : last)),
      () => {},
    );
  };
  const pick = () => {
    props.onPick(index);
    setIndex(-1);
  };
  return (
    <span class="picker">
      <select
        id={props.id}
        aria-label={props.label}
        value={index}
        onFocus={sound}
        onChange={({ currentTarget }) => setIndex(Number(currentTarget.value))}
      >
        <option value={-1}>{props.prompt ?? props.label}…</option>
        {options.map(({ label, meaning }, place) => (
          <option key={label} value={place} title={refusals[place] ?? meaning} disabled={Boolean(refusals[place])}>
            {label}
            {refusals[place] && ` (${refusals[place]})`}
          </option>
        ))}
      </select>
      {options[index] && !refusals[index] && (
        <button type="button" class="primary" onClick={pick}>
          Add
        </button>
      )}
    </span>
  );
}

/** A longer list is of a roster's cards, which were each checked as it was read. */
const MOST_TRIED = 100;
