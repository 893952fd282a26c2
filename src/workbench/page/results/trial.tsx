import { useEffect, useState } from 'preact/hooks';
import type { Told, Trial } from '../../protocol.js';
import { ask } from '../api.js';
import { Dialog, Markup } from '../widgets.js';

export function TrialDialog({ onClose, ...asked }: { result: string; trial: Trial; onClose(): void }) {
  return (
    <Dialog wide title="One trial, die by die" onClose={onClose}>
      <TrialView {...asked} />
    </Dialog>
  );
}

export function TrialView({ result, trial }: { result: string; trial: Trial }) {
  const asked = JSON.stringify(trial);
  const [from, setFrom] = useState(1);
  const [told, setTold] = useState<Told>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    const seeking = new AbortController();
    ask('trial', { result, trial: { ...JSON.parse(asked), from } }, seeking.signal).then(setTold, (error) => {
      const isLast = error.status === 422 && from > 1;
      if (!seeking.signal.aborted) setFailure(isLast ? 'No later trial of this run ends so.' : error.message);
    });
    return () => seeking.abort();
  }, [result, asked, from]);

  const isSeeking = !failure && (told?.trial ?? 0) < from;
  return (
    <>
      <p class="row">
        <strong>{told?.title}</strong>
        <span class="grow quiet">
          {isSeeking
            ? 'Looking for one…'
            : trial.where && (
                <>
                  It ends with <code>{trial.where}</code>.
                </>
              )}
        </span>
        <button type="button" disabled={failure !== undefined} onClick={() => told && setFrom(told.trial + 1)}>
          Another
        </button>
      </p>
      {failure && (
        <p class="callout warning" role="alert">
          {failure}
        </p>
      )}
      {told && (
        <div class="told">
          {told.film && <Markup key={told.trial} kind="drawing" html={told.film} />}
          {told.film && <h3 class="heading">The whole trial</h3>}
          {told.parts.map(({ heading, lines }, part) => (
            <section key={part}>
              <h3>{heading}</h3>
              {lines.map((line, place) => (
                <p key={place}>{line}</p>
              ))}
            </section>
          ))}
        </div>
      )}
    </>
  );
}
