import { AsyncLocalStorage } from 'node:async_hooks';
import { resolve } from 'node:path';
import { Misread } from '../core/errors.js';

/** What a scenario may reach when its text comes from a page. */
export interface Fence {
  /** Throws a `Misread` for a file that may not be read. */
  admit(path: string): void;
  readonly mostCases: number;
  /** By path, texts that stand for what is on disk. */
  readonly unsaved?: ReadonlyMap<string, string>;
}

// Kept beside the call and not passed down it, so that no reader of any format can forget to ask.
const current = new AsyncLocalStorage<Fence | undefined>();

export function withinFence<T>(fence: Fence, work: () => T): T {
  return current.run(fence, work);
}

export function outsideFence<T>(work: () => T): T {
  return current.run(undefined, work);
}

export function admitFile(path: string): void {
  const fence = current.getStore();
  // It reads the file to judge it.
  if (fence) outsideFence(() => fence.admit(path));
}

export function unsavedText(path: string): string | undefined {
  return current.getStore()?.unsaved?.get(resolve(path));
}

export function admitCases(count: number): true {
  const most = current.getStore()?.mostCases ?? Infinity;
  if (count > most)
    throw new Misread(`The workbench runs at most ${most} cases, and this has ${count}. "steelyard run" takes more.`);
  return true;
}
