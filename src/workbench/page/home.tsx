import { useEffect, useState } from 'preact/hooks';
import type { Home, Listed } from '../protocol.js';
import { NewGame } from './new-game.js';
import type { Drafts } from './state/drafts.js';
import { ThemeChoice } from './theme.js';

export function linkTo(key: string): string {
  return `#/${key.split('/').map(encodeURIComponent).join('/')}`;
}

export function HomePage({ home, drafts, failure }: { home: Home; drafts: Drafts; failure?: string }) {
  const [search, setSearch] = useState('');
  const [, setDiscarded] = useState<string>();
  const discard = ({ key, title }: Listed) => {
    if (!confirm(`Discard the unsaved draft of "${title}"?`)) return;
    drafts.discard(key);
    setDiscarded(key);
  };
  useEffect(() => {
    document.title = 'Steelyard';
  }, []);
  const words = search.toLowerCase().split(/\s+/);
  const matches = ({ key, title, group }: Listed) =>
    words.every((word) => `${title} ${group} ${key}`.toLowerCase().includes(word));
  const [files, examples] = [home.files, home.examples].map((all) => all.filter(matches));
  const unsaved = drafts
    .unsaved()
    .map(({ key, file, text }) => ({ key, title: /^title: *(.+)/m.exec(text)?.[1] ?? file, group: file }));
  return (
    <>
      <header class="top">
        <span class="brand">
          <img src="icon.svg" alt="" /> Steelyard
        </span>
        <span class="grow" />
        <ThemeChoice />
      </header>
      <main class="home">
        <h1>What do you want to weigh?</h1>
        <p class="quiet">Open a scenario, change a number, and see what it does to the odds.</p>
        {failure && (
          <p class="callout error" role="alert">
            {failure}
          </p>
        )}
        {unsaved.length > 0 && (
          <section>
            <h2>Unsaved drafts</h2>
            <Links items={unsaved} withFiles onDiscard={discard} />
          </section>
        )}
        <section>
          <h2>Start from a game</h2>
          <div class="tiles">
            {home.games.map(({ key, title }) => (
              <a key={key} href={linkTo(drafts.freeKey(key))}>
                {title}
              </a>
            ))}
            <NewGame onMade={(key) => (location.hash = linkTo(key))} />
          </div>
        </section>
        <input
          class="search"
          type="search"
          aria-label="Search scenarios"
          placeholder="Search your files and the examples"
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <section>
          <h2>Your files</h2>
          {files.length > 0 ? (
            <Links items={files} withFiles />
          ) : (
            <p class="quiet">{home.files.length > 0 ? 'None matches.' : 'None yet.'}</p>
          )}
          <p class="quiet">
            Scenarios are saved in <code>{home.folder}</code>.
            {home.more && ' It holds more than can be listed: serve a folder within it.'}
          </p>
        </section>
        <section>
          <h2>Examples</h2>
          {examples.length === 0 && <p class="quiet">None matches.</p>}
          {[...new Set(examples.map(({ group }) => group))].map((group) => {
            const own = examples.filter((each) => each.group === group);
            return (
              <details key={group} class="shelf" open={search !== ''}>
                <summary>
                  {group} <span class="quiet">{own.length}</span>
                </summary>
                <Links items={own.map((each) => ({ ...each, key: drafts.freeKey(each.key) }))} />
              </details>
            );
          })}
        </section>
      </main>
    </>
  );
}

function Links(props: { items: readonly Listed[]; withFiles?: boolean; onDiscard?(item: Listed): void }) {
  const { items, withFiles, onDiscard } = props;
  return (
    <ul class="links">
      {items.map(({ key, title, group }) => (
        <li key={key}>
          <a href={linkTo(key)}>
            {title} {withFiles && <span class="quiet">{group}</span>}
          </a>
          {onDiscard && (
            <button
              type="button"
              class="link"
              aria-label={`Discard ${title}`}
              onClick={() => onDiscard({ key, title, group })}
            >
              Discard
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
