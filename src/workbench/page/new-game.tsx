import { useState } from 'preact/hooks';
import { ask } from './api.js';
import { Dialog } from './widgets.js';

export function NewGame({ onMade }: { onMade(key: string): void }) {
  const [asking, setAsking] = useState<{ name: string; failure?: string }>();
  const make = (event: Event, name: string) => {
    event.preventDefault();
    ask('start', { name }).then(
      ({ key }) => onMade(key),
      (error) => setAsking({ name, failure: error.message }),
    );
  };
  return (
    <>
      <button type="button" onClick={() => setAsking({ name: 'My game' })}>
        A game of your own
      </button>
      {asking && (
        <Dialog title="A game of your own" onClose={() => setAsking(undefined)}>
          <form onSubmit={(event) => make(event, asking.name)}>
            <p>This saves a small game and a duel in it. Change either, and the odds follow.</p>
            {asking.failure && (
              <p class="callout error" role="alert">
                {asking.failure}
              </p>
            )}
            <label class="stacked">
              Its name
              <input
                type="text"
                required
                value={asking.name}
                onInput={({ currentTarget }) => setAsking({ name: currentTarget.value })}
              />
            </label>
            <footer>
              <button type="submit" class="primary">
                Start the game
              </button>
            </footer>
          </form>
        </Dialog>
      )}
    </>
  );
}
