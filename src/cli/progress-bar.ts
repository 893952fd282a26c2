import { SingleBar } from 'cli-progress';

/** A run that is over by then never shows a bar. */
const QUIET_MILLISECONDS = 700;

type OnProgress = (done: number, total: number) => void;

/** Shows a bar on standard error while the job runs, unless that is no terminal. It leaves no trace. */
export function withProgress<T>(job: (onProgress: OnProgress) => Promise<T>, unit = 'trials'): Promise<T> {
  // Line wrapping and the cursor are left alone, so that an interrupted run has nothing to restore.
  const bar = new SingleBar({
    format: `{bar} {percentage}%  {done} ${unit}, about {eta_formatted} left`,
    barsize: 30,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    linewrap: true,
    etaBuffer: 100,
  });
  const started = performance.now();
  let shown = false;
  const update: OnProgress = (done, total) => {
    if (performance.now() - started < QUIET_MILLISECONDS) return;
    const payload = { done: done.toLocaleString('en') };
    if (!shown) bar.start(total, done, payload);
    shown = true;
    bar.setTotal(total);
    bar.update(done, payload);
  };
  return job(update).finally(() => bar.stop());
}
