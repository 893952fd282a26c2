import { SingleBar } from 'cli-progress';

/** A run that is over by then never shows a bar. */
const QUIET_MILLISECONDS = 700;

/** A bar on standard error, silent unless that is a terminal. It leaves no trace once stopped. */
export function progressBar(unit = 'trials') {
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
  return {
    update(done: number, total: number): void {
      if (performance.now() - started < QUIET_MILLISECONDS) return;
      const payload = { done: done.toLocaleString('en') };
      if (!shown) bar.start(total, done, payload);
      shown = true;
      bar.setTotal(total);
      bar.update(done, payload);
    },
    stop: () => bar.stop(),
  };
}
