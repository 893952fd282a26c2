import type { Command } from 'commander';
import { MERGE, noteUnfinished, shardOrigin } from '../report/unfinished.js';

/** A `run` or `merge` with a flag that does not exist never starts, so it cannot leave its own note. */
export function noteRefusal(program: Command): void {
  const command = program.commands.find((each) => each.name() === program.args[0]);
  if (!command || !['run', 'merge'].includes(command.name())) return;
  const { json, shard, out = json ? undefined : 'reports' } = command.opts();
  const origins = command.name() === 'merge' ? MERGE : shard ? shardOrigin(shard) : command.args;
  if (out !== undefined) noteUnfinished(out, origins);
}
