import { useEffect, useMemo, useState } from 'preact/hooks';
import { Forms } from './forms/forms.js';
import { linkTo } from './home.js';
import { Answers } from './results/answers.js';
import { Downloads } from './results/downloads.js';
import { SaveButton } from './save.js';
import { Live } from './state/live.js';
import type { Sheet } from './state/sheet.js';
import { Editor } from './text/editor.js';
import { TextPane } from './text/pane.js';
import { ThemeChoice } from './theme.js';

export function Bench({ sheet }: { sheet: Sheet }) {
  const [live, editor] = useMemo(() => [new Live(sheet), new Editor(sheet)] as const, [sheet]);
  const [wantsText, setWantsText] = useState(innerWidth >= 1200);
  const title = sheet.outline.value?.title ?? sheet.stem;
  const [key, isDirty, isNew] = [sheet.key.value, sheet.isDirty.value, sheet.version.value === undefined];
  // With no forms, the text is the only way on.
  const showsText = wantsText || sheet.read.value?.hasForms === false;

  useEffect(() => () => [live, editor, sheet].forEach((each) => void each.close()), [live, editor, sheet]);
  useEffect(() => history.replaceState(null, '', linkTo(key)), [key]);
  useEffect(() => {
    document.title = `${isDirty ? '• ' : ''}${title} – Steelyard`;
  }, [title, isDirty]);

  const revert = () => sheet.revert().catch((error) => (sheet.notice.value = error.message));
  const notice =
    sheet.notice.value ??
    (sheet.isKept.value ? undefined : 'This browser will not keep a draft, so save before you leave.');
  return (
    <div class="bench">
      <header class="top">
        <a class="brand" href="#/" title="All scenarios">
          <img src="icon.svg" alt="" /> Steelyard
        </a>
        <div class="grow named">
          <h1 title={title}>{title}</h1>
          <span class="quiet">
            {sheet.outline.value?.game} ·{' '}
            {isNew ? 'not saved yet' : `${sheet.file.value}${isDirty ? ', unsaved changes' : ', saved'}`}
          </span>
        </div>
        <button type="button" disabled={!editor.canUndo.value} onClick={() => editor.undo()}>
          Undo
        </button>
        <button type="button" disabled={!editor.canRedo.value} onClick={() => editor.redo()}>
          Redo
        </button>
        <button
          type="button"
          disabled={!isDirty && isNew}
          onClick={revert}
          title="Go back to what was opened. Undo brings your changes back."
        >
          Revert
        </button>
        <button type="button" aria-pressed={showsText} onClick={() => setWantsText(!showsText)}>
          Text
        </button>
        <Downloads sheet={sheet} live={live} />
        <SaveButton sheet={sheet} />
        <ThemeChoice />
      </header>
      {notice && (
        <p class="callout warning banner" role="alert">
          {notice}
          <button type="button" class="icon" aria-label="Dismiss" onClick={() => (sheet.notice.value = undefined)}>
            ×
          </button>
        </p>
      )}
      <main class={showsText ? 'panes' : 'panes no-text'}>
        <Forms sheet={sheet} />
        <TextPane sheet={sheet} editor={editor} hidden={!showsText} />
        <Answers
          sheet={sheet}
          live={live}
          onProblem={(problem) => {
            setWantsText(true);
            requestAnimationFrame(() => editor.goTo(problem));
          }}
        />
      </main>
    </div>
  );
}
