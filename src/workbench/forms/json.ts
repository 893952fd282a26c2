import type { Json } from '../protocol.js';

export type Keys = { [key: string]: Json };

export function isKeys(value: Json | undefined): value is Keys {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Users name things, and `constructor` is as good a name as any. */
export function valueUnder(keys: Json | undefined, key: string | undefined): Json | undefined {
  return isKeys(keys) && key !== undefined && Object.hasOwn(keys, key) ? keys[key] : undefined;
}

/** A copy with one key set, in its old place if it had one. Undefined removes it. */
export function withKey(keys: Keys, key: string, value: Json | undefined): Keys {
  if (value !== undefined) return { ...keys, [key]: value };
  return Object.fromEntries(Object.entries(keys).filter(([each]) => each !== key));
}

export function startsWith(address: readonly string[], start: readonly string[]): boolean {
  return start.length <= address.length && start.every((part, index) => address[index] === part);
}
