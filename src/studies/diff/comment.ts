import { OutputFile } from '../common/output-file.js';

const isUnstamped = (text: string) => /^# Balance diff: (the results changed|no change was found)\s/.test(text);

/** The file of `--markdown`, if one was asked for. */
export function commentOf(path: string | undefined, origins: readonly string[]) {
  if (path === undefined) return undefined;
  const file = new OutputFile(path, { flag: 'diff --markdown', syntax: 'markup', origins, isUnstamped });
  return {
    write: (text: string) => file.write(text),
    /** An earlier run's "no change" must not be left to be posted. */
    refuse: () => file.write('# Balance diff: nothing could be compared\n'),
  };
}
