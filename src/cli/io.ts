import { jsonFile } from '../report/json.js';

export const EXIT = { done: 0, unmet: 1, badInput: 2, failed: 3, interrupted: 130 } as const;

export function print(text: string): void {
  process.stdout.write(text);
}

export function printJson(value: unknown): void {
  print(jsonFile(value));
}

/** Users' text may hold control characters, which a terminal would obey. */
export function harmless(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, '\ufffd');
}

/** A message for the user, kept off standard output. It may quote a queue's URL that was typed in the wrong place. */
export function tell(message: string): void {
  process.stderr.write(`${harmless(message).replace(/(rediss?:\/+)\S*@/gi, '$1***@')}\n`);
}

export function terminalWidth(): number {
  return process.stdout.columns || Number(process.env.COLUMNS) || 120;
}
