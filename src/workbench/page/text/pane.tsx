import { useEffect, useRef } from 'preact/hooks';
import type { EditedScenario } from '../state/edited.js';
import type { Editor } from './editor.js';

export function TextPane(props: {
  edited: EditedScenario;
  editor: Editor;
  hidden: boolean;
  onShow(isGame: boolean): void;
}) {
  const { edited, editor, hidden, onShow } = props;
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => holder.current?.replaceChildren(editor.view.dom), [editor]);
  const count = edited.read.value?.problems.length ?? 0;
  const game = edited.game.value;
  return (
    <section class="pane text" aria-label="Text" hidden={hidden}>
      <header class="strip">
        {game ? (
          [edited, game].map((each) => (
            <button
              key={each}
              type="button"
              class="pill"
              aria-pressed={editor.file === each}
              onClick={() => onShow(each === game)}
            >
              {each === game ? 'Game file' : 'Scenario'}
            </button>
          ))
        ) : (
          <h2>Text</h2>
        )}
        <span class={count > 0 ? 'bad' : 'quiet'}>
          {count > 0
            ? `${count} problem${count > 1 ? 's' : ''}`
            : editor.file === game
              ? game.file.value
              : 'in step with the forms'}
        </span>
      </header>
      <div class="editor" ref={holder} />
    </section>
  );
}
