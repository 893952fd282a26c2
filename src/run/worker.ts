import { reply, TASKS, type TaskName } from './task.js';

export default function work({ name, input }: { name: TaskName; input: never }) {
  return reply<unknown>(() => TASKS[name](input));
}
