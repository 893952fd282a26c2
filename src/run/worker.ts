import { noteStarted } from './loading.js';
import { reply, TASKS, type TaskName } from './task.js';

noteStarted();

export default function work({ name, input }: { name: TaskName; input: never }) {
  return reply<unknown>(() => TASKS[name](input));
}
