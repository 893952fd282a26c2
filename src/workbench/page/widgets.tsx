import type { ComponentChildren } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';

export interface Tab {
  readonly id: string;
  readonly title: string;
  /** Something in it needs attention. */
  readonly mark?: string;
}

export function Tabs(props: {
  label: string;
  tabs: readonly Tab[];
  chosen: string;
  onChoose(id: string): void;
  children: ComponentChildren;
}) {
  const { label, tabs, chosen, onChoose, children } = props;
  const id = useId();
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const next = tabs[(tabs.findIndex((tab) => tab.id === chosen) + step + tabs.length) % tabs.length];
    onChoose(next.id);
    document.getElementById(`${id}-${next.id}`)?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map((tab) => (
          <button
            key={tab.id}
            type="button"
            role="tab"
            id={`${id}-${tab.id}`}
            aria-selected={tab.id === chosen}
            tabIndex={tab.id === chosen ? 0 : -1}
            onClick={() => onChoose(tab.id)}
          >
            {tab.title}
            {tab.mark && <span class={`dot ${tab.mark}`} role="img" aria-label={tab.mark} />}
          </button>
        ))}
      </div>
      <div class="panel" role="tabpanel" key={chosen} aria-labelledby={`${id}-${chosen}`}>
        {children}
      </div>
    </>
  );
}

export function Dialog(props: { title: string; wide?: boolean; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    dialog.current?.querySelector('input')?.select();
    dialog.current?.querySelector('input')?.focus();
    return () => opener?.focus();
  }, []);
  return (
    <dialog ref={dialog} class={props.wide ? 'wide' : ''} aria-label={props.title} onClose={props.onClose}>
      <header>
        <h2>{props.title}</h2>
        <button type="button" class="icon" aria-label="Close" onClick={() => dialog.current?.close()}>
          ×
        </button>
      </header>
      {props.children}
    </dialog>
  );
}

/** A box whose text is its own while it is typed in, and is handed over on Enter or on leaving it. */
export function Box(props: {
  id?: string;
  value: string;
  label?: string;
  about?: string;
  hint?: string;
  list?: string;
  kind?: string;
  onCommit(text: string): void;
}) {
  const [typed, setTyped] = useState<string>();
  const commit = () => {
    if (typed !== undefined && typed !== props.value) props.onCommit(typed);
    setTyped(undefined);
  };
  return (
    <input
      type="text"
      {...{
        id: props.id,
        class: props.kind,
        list: props.list,
        placeholder: props.hint,
        spellcheck: false,
        autocomplete: 'off',
      }}
      data-settled={typed === undefined || undefined}
      aria-label={props.label}
      aria-describedby={props.about}
      value={typed ?? props.value}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key === 'Escape') setTyped(undefined);
        if (event.key !== 'Enter') return;
        event.preventDefault();
        commit();
      }}
    />
  );
}

/** Markup that the server has written, with every word of a user's escaped. */
export function Markup({ html, kind, onMark }: { html: string; kind: string; onMark?(description: string): void }) {
  const onClick = ({ target }: Event) =>
    onMark?.((target as Element).closest('.role-mark > [aria-label]')?.getAttribute('aria-label') ?? '');
  // A mark's description is its tooltip, as in a report.
  const explain = ({ target }: Event) => {
    const mark = (target as Element).closest('.role-mark > [aria-label]');
    if (!mark || mark.firstChild) return;
    mark.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'title')).textContent =
      mark.getAttribute('aria-label');
  };
  return <div class={kind} {...{ onClick }} onPointerOver={explain} dangerouslySetInnerHTML={{ __html: html }} />;
}
