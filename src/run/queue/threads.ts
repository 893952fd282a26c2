import { Pool } from '../pool.js';
import { type Input, type Reply, reply, type TaskName } from '../task.js';

const THREAD = new URL('./thread.js', import.meta.url).href;

interface Thread {
  pool?: Pool;
  /** The input that it last worked on, whose rules it has compiled, and the number that it knows it by. */
  subject?: string;
  key: number;
}

/** A worker's threads. Each is a pool of its own, so that a job which ends its thread takes no other job with it. */
export class Threads {
  private readonly all: Thread[];
  private readonly idle: Thread[];
  private readonly waiting: ((thread: Thread) => void)[] = [];
  private isClosed = false;

  constructor(count: number) {
    this.all = Array.from({ length: count }, () => ({ key: 0 }));
    this.idle = [...this.all];
  }

  /** Rejects only if the threads are closed first, which says nothing about the job. */
  async run(task: TaskName, input: object, subject: string): Promise<Reply<unknown>> {
    const thread = await this.take(subject);
    try {
      this.checkOpen();
      if (thread.subject !== subject) thread.key++;
      thread.subject = subject;
      const pool = thread.pool ?? new Pool(1, THREAD);
      thread.pool = pool;
      const answer = await reply(() => pool.do(task, { ...input, key: thread.key } as Input<TaskName>));
      this.checkOpen();
      if ('failure' in answer) {
        thread.pool = undefined;
        await pool.close();
      }
      return answer;
    } finally {
      const next = this.waiting.shift();
      if (next) next(thread);
      else this.idle.push(thread);
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.all.map(({ pool }) => pool?.close()));
  }

  private take(subject: string): Thread | Promise<Thread> {
    if (this.idle.length === 0) return new Promise((resolve) => this.waiting.push(resolve));
    // Failing that, the last to have worked, which is warm.
    const index = this.idle.findIndex((thread) => thread.subject === subject);
    return this.idle.splice(index, 1)[0];
  }

  private checkOpen(): void {
    if (this.isClosed) throw new Error('The worker has stopped.');
  }
}
