import { useEffect, useState } from 'preact/hooks';
import type { Added } from '../../protocol.js';
import { ask } from '../api.js';
import type { EditedScenario } from '../state/edited.js';
import { Dialog } from '../widgets.js';

const KINDS = '.csv,.tsv,.txt,.xlsx,.json,.cat,.catz,.gst,.gstz';
const MOST_NAMED = 40;

const base64Of = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ''));
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });

/** Takes files from its button, or from a drop anywhere on the page, and says what came of them. */
export function RosterInput({ edited, onAdded }: { edited: EditedScenario; onAdded(): void }) {
  const [outcome, setOutcome] = useState<{ added?: Added; failure?: string }>();
  const add = async (files: readonly File[]) => {
    setOutcome({});
    try {
      const uploads = await Promise.all(files.map(async (file) => ({ name: file.name, base64: await base64Of(file) })));
      const added = await ask('roster', { ...edited.source, uploads });
      await edited.change({ op: 'try', ways: [[{ op: 'set', address: ['include'], value: added.all }]] });
      setOutcome({ added, failure: edited.notice.value });
      onAdded();
    } catch (error) {
      setOutcome({ failure: (error as Error).message });
    }
  };
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Or else the browser would open the file, and the editor would paste it.
      event.preventDefault();
      event.stopPropagation();
      if (event.type === 'drop') void add([...event.dataTransfer.files]);
    };
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    return () => listening.abort();
  });

  const { added, failure } = outcome ?? {};
  const named = (names: readonly string[], noun: string) =>
    `${names.length} ${noun}${names.length === 1 ? '' : 's'}${names.length > 0 ? ': ' : ''}${names.slice(0, MOST_NAMED).join(', ')}${names.length > MOST_NAMED ? '…' : '.'}`;
  return (
    <>
      <input
        id="roster"
        type="file"
        hidden
        multiple
        accept={KINDS}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = '';
          if (files.length > 0) void add(files);
        }}
      />
      {outcome && (
        <Dialog
          wide
          title={failure ? 'Nothing was added' : added ? 'What was read' : 'Reading…'}
          onClose={() => setOutcome(undefined)}
        >
          {failure && (
            <p class="callout error" role="alert">
              {failure}
            </p>
          )}
          {added && !failure && (
            <>
              <ul class="callout">
                <li>{named(added.fighters, 'fighter')}</li>
                <li>{named(added.weapons, 'weapon')}</li>
              </ul>
              <p>
                They are kept in {added.include.join(' and ')}, beside the scenario. Put one on the table with "Add a
                fighter".
              </p>
              {added.replaced.length > 0 && <p>They take the place of those in {added.replaced.join(' and ')}.</p>}
              {added.remarks.length > 0 && <h3 class="heading">Skipped, or not modelled</h3>}
              <ul class="notes">
                {added.remarks.map((line) => (
                  <li key={line}>{line}</li>
                ))}
              </ul>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

export function RosterButton() {
  return (
    <p class="adder">
      <button type="button" onClick={() => document.getElementById('roster')?.click()}>
        Add a spreadsheet or catalogue
      </button>
      <span class="meaning">or drop one on the page</span>
    </p>
  );
}
