import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, Transaction } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { effect, signal } from '@preact/signals';
import type { Problem } from '../../protocol.js';
import type { EditedFile } from '../state/file.js';

const FROM_A_FORM = Annotation.define<boolean>();

const COLOURS = HighlightStyle.define([
  { tag: [tags.propertyName, tags.definition(tags.propertyName)], color: 'var(--accent)' },
  { tag: tags.comment, color: 'var(--quiet)', fontStyle: 'italic' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: [tags.punctuation, tags.separator], color: 'var(--quiet)' },
]);

export function worded({ message, suggestion }: Problem): string {
  return suggestion === undefined ? message : `${message} Did you mean "${suggestion}"?`;
}

/** A file's text in CodeMirror, whose history therefore undoes the forms' changes too. */
export class Editor {
  readonly view: EditorView;
  readonly canUndo = signal(false);
  readonly canRedo = signal(false);
  /** Whether Ctrl+Z in a form is meant for it. */
  takesKeys = true;
  private readonly stops: (() => void)[];
  /** When the latest press of a key or the pointer first changed the text. All that it changes is one undo. */
  private gesture: number | undefined;

  constructor(readonly file: EditedFile) {
    const onUpdate = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      [this.canUndo.value, this.canRedo.value] = [undoDepth(state) > 0, redoDepth(state) > 0];
      if (docChanged && !transactions.some((each) => each.annotation(FROM_A_FORM))) file.type(state.doc.toString());
    });
    this.view = new EditorView({
      doc: file.text.peek(),
      extensions: [
        ...[lintGutter(), lineNumbers(), highlightActiveLine(), EditorView.lineWrapping, yaml()],
        history({ joinToEvent: (each, isAdjacent) => each.annotation(FROM_A_FORM) ?? isAdjacent }),
        syntaxHighlighting(COLOURS),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ 'aria-label': 'Scenario text' }),
        onUpdate,
      ],
    });
    const listening = new AbortController();
    addEventListener('pointerdown', () => (this.gesture = undefined), { capture: true, signal: listening.signal });
    addEventListener('keydown', (event) => this.onKey(event), { capture: true, signal: listening.signal });
    this.stops = [
      effect(() => this.show(file.text.value)),
      effect(() => this.mark(file.read.value)),
      () => listening.abort(),
    ];
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  goTo(problem: Problem): void {
    this.view.dispatch({ selection: { anchor: this.rangeOf(problem).from }, scrollIntoView: true });
    this.view.focus();
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.view.destroy();
  }

  private onKey(event: KeyboardEvent): void {
    if (!event.repeat) this.gesture = undefined;
    if (!this.takesKeys || event.key.toLowerCase() !== 'z' || !(event.ctrlKey || event.metaKey)) return;
    // The text, and a box that is being typed in, have an undo of their own.
    if ((event.target as Element).closest('.cm-editor, input[type=text]:not([data-settled])')) return;
    event.preventDefault();
    if (event.shiftKey) this.redo();
    else this.undo();
  }

  /** Replaces only what differs, and brings that into view. */
  private show(text: string): void {
    const old = this.view.state.doc.toString();
    if (old === text) return;
    const shortest = Math.min(old.length, text.length);
    let [start, end] = [0, 0];
    while (start < shortest && old[start] === text[start]) start++;
    while (end < shortest - start && old[old.length - 1 - end] === text[text.length - 1 - end]) end++;
    const changes = { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
    const selection = { anchor: start + changes.insert.trimEnd().length };
    const apart = this.gesture === undefined ? [isolateHistory.of('before')] : [];
    this.gesture ??= Date.now();
    const annotations = [FROM_A_FORM.of(true), Transaction.time.of(this.gesture), ...apart];
    this.view.dispatch({ changes, selection, scrollIntoView: true, annotations });
  }

  private mark(read: { text: string; problems: Problem[] } | undefined): void {
    if (read?.text !== this.view.state.doc.toString()) return;
    const own = read.problems.filter(({ file }) => file === undefined);
    const marks = own.map((each): Diagnostic => ({ ...this.rangeOf(each), severity: 'error', message: worded(each) }));
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  /** A problem has only a start, so the mark runs to the end of that key or value. */
  private rangeOf({ line = 1, column = 1 }: Problem): { from: number; to: number } {
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.min(line, doc.lines));
    const start = Math.min(column - 1, Math.max(0, text.length - 1));
    const [word] = /^.?[^,:#}\]]*/.exec(text.slice(start)) as string[];
    return { from: from + start, to: from + start + word.trimEnd().length };
  }
}
