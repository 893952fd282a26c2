import { useEffect, useMemo, useState } from 'preact/hooks';
import { Forms } from './forms/forms.js';
import { linkTo } from './home.js';
import { Answers } from './results/answers.js';
import { Downloads } from './results/downloads.js';
import { SaveButton } from './save.js';
import type { EditedScenario } from './state/edited.js';
import { Live } from './state/live.js';
import { studiesOf } from './state/study.js';
import { Editor } from './text/editor.js';
import { TextPane } from './text/pane.js';
import { ThemeChoice } from './theme.js';

export function Bench({ edited }: { edited: EditedScenario }) {
  const [live, own] = useMemo(() => [new Live(edited), new Editor(edited)] as const, [edited]);
  const game = edited.game.value;
  const ofGame = useMemo(() => game && Object.assign(new Editor(game), { takesKeys: false }), [game]);
  const [showsGame, showGame] = useState(false);
  const editor = (showsGame && ofGame) || own;
  const studies = useMemo(() => studiesOf(edited), [edited]);
  const [chosen, choose] = useState('odds');
  const [wantsText, setWantsText] = useState(innerWidth >= 1200);
  const title = edited.outline.value?.title ?? edited.stem;
  const [key, isDirty, isNew] = [edited.key.value, edited.isDirty.value, edited.version.value === undefined];
  // With no forms, the text is the only way on.
  const showsText = wantsText || !edited.hasForms.value;

  useEffect(() => () => [live, own, edited].forEach((each) => void each.close()), [live, own, edited]);
  useEffect(() => () => ofGame?.close(), [ofGame]);
  useEffect(() => () => Object.values(studies).forEach((each) => void each.close()), [studies]);
  useEffect(() => history.replaceState(null, '', linkTo(key)), [key]);
  useEffect(() => {
    document.title = `${isDirty ? '• ' : ''}${title} – Steelyard`;
  }, [title, isDirty]);

  const revert = () => editor.file.revert().catch((error) => (edited.notice.value = error.message));
  const notice =
    edited.notice.value ??
    (edited.isKept.value ? undefined : 'This browser will not keep a draft, so save before you leave.');
  return (
    <div class="bench">
      <header class="top">
        <a class="brand" href="#/" title="All scenarios">
          <img src="icon.svg" alt="" /> Steelyard
        </a>
        <div class="grow named">
          <h1 title={title}>{title}</h1>
          <span class="quiet">
            {edited.outline.value?.game} ·{' '}
            {isNew ? 'not saved yet' : `${edited.file.value}${isDirty ? ', unsaved changes' : ', saved'}`}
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
        <Downloads
          edited={edited}
          live={live}
          study={Object.values(studies).find(({ command }) => command === chosen)}
        />
        <SaveButton edited={edited} />
        <ThemeChoice />
      </header>
      {notice && (
        <p class="callout warning banner" role="alert">
          {notice}
          <button type="button" class="icon" aria-label="Dismiss" onClick={() => (edited.notice.value = undefined)}>
            ×
          </button>
        </p>
      )}
      <main class={showsText ? 'panes' : 'panes no-text'}>
        <Forms edited={edited} />
        <TextPane edited={edited} editor={editor} hidden={!showsText} onShow={showGame} />
        <Answers
          {...{ edited, live, studies, chosen, choose }}
          onProblem={(problem) => {
            setWantsText(true);
            showGame(problem.file !== undefined);
            requestAnimationFrame(() => (problem.file === undefined ? own : ofGame)?.goTo(problem));
          }}
        />
      </main>
    </div>
  );
}
