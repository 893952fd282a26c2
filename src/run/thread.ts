import { Piscina } from 'piscina';
import { RunError } from '../core/errors.js';
import { newLoads, untilLoaded } from './loading.js';
import { type Input, type Output, type Reply, type TaskName, unwrap } from './task.js';

export class Crash extends RunError {
  constructor(cause: Error) {
    super(`A worker thread stopped: ${cause.message}`, { cause });
  }
}

/** One worker thread, which does tasks in the order they are given. */
export class Thread {
  private readonly loads = newLoads();
  private readonly piscina: Piscina;

  constructor(filename: string, onCrash: (crash: Crash) => void) {
    this.piscina = new Piscina({
      filename,
      minThreads: 1,
      maxThreads: 1,
      idleTimeout: Infinity,
      recordTiming: false,
      workerData: { loads: this.loads },
    });
    this.piscina.on('error', (error) => onCrash(new Crash(error)));
  }

  async do<N extends TaskName>(name: N, input: Input<N>): Promise<Output<N>> {
    const answer: Reply<Output<N>> = await this.piscina.run({ name, input }).catch((error) => {
      throw new Crash(error);
    });
    return unwrap(answer);
  }

  async end(): Promise<void> {
    await untilLoaded(this.loads, () => this.piscina.threads[0]);
    await this.piscina.destroy();
  }
}
