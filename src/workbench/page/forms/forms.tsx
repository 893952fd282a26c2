import { useSignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { Outline, Part, Thing } from '../../protocol.js';
import type { EditedScenario } from '../state/edited.js';
import { Dialog, Tabs } from '../widgets.js';
import { AxisRow } from './axis.js';
import { type Folds, flattened, fold, hasProblem, Parts } from './group.js';
import { TableMap } from './map.js';
import { RosterButton, RosterInput } from './rosters.js';

export function Forms({ edited }: { edited: EditedScenario }) {
  const [chosen, choose] = useState<string>();
  const folds = useSignal<ReadonlyMap<string, boolean>>(new Map());
  const outline = edited.outline.value;
  const isStale = !edited.hasForms.value;
  const waiting = isStale && <p class="callout warning">The forms wait until the text can be read.</p>;
  if (!outline)
    return (
      <section class="pane forms" aria-label="Forms">
        {waiting || <p class="empty">Reading…</p>}
      </section>
    );

  const { id, parts } = outline.sections.find((each) => each.id === chosen) ?? outline.sections[0];
  const tabs = outline.sections.map((each) => {
    const isWrong = each.parts.some(hasProblem) || (each.id === 'study' && outline.axes.some((axis) => axis.problems));
    return { ...each, mark: isWrong ? 'problem' : undefined };
  });
  const select = (thing: Thing) => {
    for (const { address } of outline.table?.things ?? [])
      if (address) fold(folds, address, String(address) === String(thing.address));
  };
  return (
    <section class="pane forms" aria-label="Forms">
      <VariantChoice edited={edited} outline={outline} />
      {outline.table && <RosterInput edited={edited} onAdded={() => choose('fighters')} />}
      <Tabs label="Parts of the scenario" tabs={tabs} chosen={id} onChoose={choose}>
        {waiting}
        <div inert={isStale}>
          {['fighters', 'table'].includes(id) && outline.table && (
            <TableMap edited={edited} table={outline.table} onSelect={select} />
          )}
          {id === 'rules' ? (
            <Rules {...{ edited, folds, parts }} />
          ) : (
            <Parts {...{ edited, folds, parts }} opened={id === 'study' ? 0 : 1} />
          )}
          {id === 'fighters' && <RosterButton />}
          {id === 'study' && (
            <section class="plain">
              <header>
                <h3>Sweep</h3>
              </header>
              <p class="meaning">
                Every variant is run at every combination. To add an axis, press the sweep button beside any value.
              </p>
              {outline.axes.map((axis) => (
                <AxisRow key={axis.name} edited={edited} axis={axis} inFull />
              ))}
            </section>
          )}
        </div>
      </Tabs>
    </section>
  );
}

/** A game has dozens of rules, of which a scenario plays by a few. */
function Rules({ parts, ...shared }: { edited: EditedScenario; folds: Folds; parts: readonly Part[] }) {
  const [search, setSearch] = useState('');
  const [showsOthers, setShowsOthers] = useState(false);
  const inPlay = shared.edited.facts.value?.inPlay ?? [];
  const knobs = parts.filter(({ address }) => address[0] === 'rules');
  const wordsOf = (part: Part) =>
    flattened([part]).map((each) =>
      each.kind === 'group' ? `${each.title} ${each.summary}` : `${each.label} ${each.meaning}`,
    );
  const found = knobs.filter((part) => String(wordsOf(part)).toLowerCase().includes(search.trim().toLowerCase()));
  const played = [
    ...inPlay.flatMap((rule) => found.filter(({ address }) => address[1] === rule)),
    ...found.filter((part) => hasProblem(part) && !inPlay.includes(part.address[1])),
  ];
  const others = found.filter((part) => !played.includes(part));
  const isOpen = showsOthers || search !== '' || played.length === 0;
  return (
    <>
      <input
        class="search"
        type="search"
        aria-label="Search the knobs"
        placeholder="Search the knobs"
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      {found.length === 0 && <p class="empty">{search ? 'No knob matches.' : 'This game has no knobs.'}</p>}
      {played.length > 0 && <h3 class="heading">In play here</h3>}
      <Parts parts={played} opened={2} {...shared} />
      {others.length > 0 && (
        <h3 class="heading">
          <button type="button" class="fold" aria-expanded={isOpen} onClick={() => setShowsOthers(!isOpen)}>
            Not in play here ({others.length})
          </button>
        </h3>
      )}
      {isOpen && <Parts parts={others} {...shared} />}
      <Parts parts={parts.filter((part) => !knobs.includes(part))} {...shared} />
    </>
  );
}

function VariantChoice({ edited, outline: { variants, variant } }: { edited: EditedScenario; outline: Outline }) {
  const [name, setName] = useState<string>();
  const add = async (event: Event) => {
    event.preventDefault();
    // The first variant is the baseline, so the scenario as it stands must be one.
    const names = [...(variants.length === 0 ? ['as written'] : []), name as string];
    setName(undefined);
    await edited.change(...names.map((each) => ({ op: 'add' as const, address: ['variants'], name: each, value: {} })));
    await edited.edit(edited.outline.value?.variants.at(-1));
  };
  return (
    <header class={variant === undefined ? 'strip' : 'strip varied'}>
      <label class="grow row">
        Editing
        <select
          value={variant === undefined ? -1 : variants.indexOf(variant)}
          onChange={({ currentTarget }) => edited.edit(variants[Number(currentTarget.value)])}
        >
          <option value={-1}>{variants.length > 0 ? 'all variants' : 'the scenario'}</option>
          {variants.map((each, place) => (
            <option key={each} value={place}>
              only "{each}"
            </option>
          ))}
        </select>
      </label>
      <button type="button" onClick={() => setName('changed')}>
        New variant
      </button>
      {name !== undefined && (
        <Dialog title="New variant" onClose={() => setName(undefined)}>
          <form onSubmit={add}>
            <p>A variant is an alternative that runs on the same dice. While you edit it, the forms change it alone.</p>
            <label class="stacked">
              Name
              <input type="text" required value={name} onInput={({ currentTarget }) => setName(currentTarget.value)} />
            </label>
            <footer>
              <button type="submit" class="primary">
                Add the variant
              </button>
            </footer>
          </form>
        </Dialog>
      )}
    </header>
  );
}
