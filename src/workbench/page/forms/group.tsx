import type { Signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { adding } from '../../choices.js';
import type { Adder, Group, Part } from '../../protocol.js';
import type { EditedScenario } from '../state/edited.js';
import { Box } from '../widgets.js';
import { ControlRow, Remarks } from './control.js';
import { Picker } from './picker.js';

/** Which cards the user has opened or closed, by address. It outlasts a change of tab. */
export type Folds = Signal<ReadonlyMap<string, boolean>>;

interface Shared {
  edited: EditedScenario;
  folds: Folds;
}

export function hasProblem(part: Part): boolean {
  return part.problems !== undefined || (part.kind === 'group' && part.children.some(hasProblem));
}

function isSet(part: Part): boolean {
  return part.kind === 'control' ? part.own || part.swept !== undefined : part.children.some(isSet);
}

export function fold(folds: Folds, address: readonly string[], isOpen: boolean): void {
  folds.value = new Map(folds.value).set(address.join('.'), isOpen);
}

/** `opened` is how many of the first cards start open. */
export function Parts({ parts, opened = 0, ...shared }: Shared & { parts: readonly Part[]; opened?: number }) {
  const [showsAll, setShowsAll] = useState(false);
  // One that has been shown stays, though it be reset under the pointer.
  const [seen] = useState(new Set<string>());
  const keyOf = (part: Part) => `${part.kind} ${part.address.join('.')} ${part.kind === 'control' ? part.label : ''}`;
  for (const part of parts)
    if (part.kind === 'group' || !part.spare || part.swept || part.variants || part.problems) seen.add(keyOf(part));
  const spare = parts.filter((part) => !seen.has(keyOf(part)));
  const cards = parts.filter((part) => part.kind === 'group' && part.folded);
  const hidden = spare.length > 1 && !showsAll ? spare : [];
  return (
    <>
      {parts.map((part) =>
        part.kind === 'group' ? (
          <GroupCard
            key={keyOf(part)}
            group={part}
            opened={opened}
            startsOpen={cards.indexOf(part) < opened}
            {...shared}
          />
        ) : (
          !hidden.includes(part) && <ControlRow key={keyOf(part)} edited={shared.edited} control={part} />
        ),
      )}
      {spare.length > 1 && (
        <button type="button" class="link more" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll
            ? 'Show fewer'
            : `${spare.length} more: ${spare
                .slice(0, 4)
                .map((part) => part.kind === 'control' && part.label)
                .join(', ')}${spare.length > 4 ? '…' : ''}`}
        </button>
      )}
    </>
  );
}

function GroupCard({
  group,
  opened,
  startsOpen,
  ...shared
}: Shared & { group: Group; opened: number; startsOpen: boolean }) {
  const { edited, folds } = shared;
  const { address, title, summary, folded, place, removable } = group;
  const isOpen = !folded || hasProblem(group) || (folds.value.get(address.join('.')) ?? startsOpen);
  // Cards go by position, so the fold and the focus must be taken along, or a second press would undo the first.
  const move = async (by: number) => {
    const there = address.with(-1, String(Number(address.at(-1)) + by));
    const partAt = (part: string) =>
      document.querySelector<HTMLElement>(`[data-path="${CSS.escape(there.join('.'))}"] > ${part}`);
    const wasOpenThere = partAt('.body') !== null;
    await edited.change({ op: 'move', address, by });
    fold(folds, address, wasOpenThere);
    fold(folds, there, isOpen);
    (partAt(`header > [data-move="${by}"]:enabled`) ?? partAt(`header > [data-move="${-by}"]`))?.focus();
  };
  const rename = async (name: string) => {
    const siblings = () => namesUnder(edited, address.slice(0, -1));
    const before = siblings();
    await edited.rename(address, name);
    const now = siblings().find((each) => !before.includes(each));
    if (now === undefined) return;
    fold(folds, address.with(-1, now), true);
    if (address[0] === 'variants' && edited.variant.value === address[1]) await edited.edit(now);
  };
  return (
    <section
      class={`${folded || place ? 'card' : 'plain'}${hasProblem(group) ? ' wrong' : ''}`}
      data-path={address.join('.')}
      aria-label={title || undefined}
    >
      {title && (
        <header>
          <h3>
            {folded ? (
              <button type="button" class="fold" aria-expanded={isOpen} onClick={() => fold(folds, address, !isOpen)}>
                {title}
                {address[0] === 'rules' && isSet(group) && <span class="badge">changed</span>}
                {!isOpen && summary && <span class="quiet">{summary}</span>}
              </button>
            ) : (
              title
            )}
          </h3>
          {place && place[1] > 1 && (
            <>
              <button
                type="button"
                class="icon"
                aria-label={`Move ${title} up`}
                disabled={place[0] === 0}
                data-move={-1}
                onClick={() => move(-1)}
              >
                ↑
              </button>
              <button
                type="button"
                class="icon"
                aria-label={`Move ${title} down`}
                disabled={place[0] === place[1] - 1}
                data-move={1}
                onClick={() => move(1)}
              >
                ↓
              </button>
            </>
          )}
          {removable && (
            <button
              type="button"
              class="icon"
              aria-label={`Remove ${title}`}
              // The second click of a double click would land on the card that has moved up.
              onClick={({ detail }) => detail < 2 && edited.change({ op: 'remove', address })}
            >
              ×
            </button>
          )}
        </header>
      )}
      {isOpen && (
        <div class="body">
          {summary && <p class="meaning">{summary}</p>}
          {group.renamable && (
            <div class="control">
              {/* biome-ignore lint/a11y/noLabelWithoutControl: the box is its control */}
              <label class="row named-as">
                <span>Name</span>
                <Box value={title} onCommit={rename} />
              </label>
            </div>
          )}
          <Remarks edited={edited} part={group} />
          <Parts parts={group.children} opened={folded ? 0 : opened} {...shared} />
          {group.adders?.map((adder) => (
            <AdderRow key={adder.label} adder={adder} count={group.children.length} {...shared} />
          ))}
        </div>
      )}
    </section>
  );
}

function AdderRow({ adder, count, edited, folds }: Shared & { adder: Adder; count: number }) {
  const { label, address } = adder;
  const [name, setName] = useState('');
  const options = adder.options.map((option) => ({ ...option, change: adding(adder, option, name) }));
  const add = async (index: number) => {
    const before = new Set(namesUnder(edited, address));
    const text = edited.text.value;
    await edited.change(options[index].change);
    if (edited.text.value === text) return;
    setName('');
    const added = namesUnder(edited, address).find((each) => !before.has(each)) ?? String(count);
    fold(folds, [...address, added], true);
  };
  if (options.length === 0) return null;
  return (
    <div class="adder">
      {adder.name && address[0] !== 'battle' && (
        <input
          type="text"
          aria-label={`${label}: its name`}
          placeholder="name"
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      )}
      {options.length > 1 || options[0].label ? (
        <Picker {...{ edited, label, options }} onPick={add} />
      ) : (
        <button type="button" onClick={() => add(0)}>
          {label}
        </button>
      )}
    </div>
  );
}

export function flattened(parts: readonly Part[]): Part[] {
  return parts.flatMap((part) => (part.kind === 'group' ? [part, ...flattened(part.children)] : part));
}

function namesUnder(edited: EditedScenario, address: readonly string[]): string[] {
  const all = flattened(edited.outline.value?.sections.flatMap(({ parts }) => parts) ?? []);
  return all
    .filter((part) => String(part.address.slice(0, -1)) === String(address))
    .map((part) => part.address[address.length]);
}
