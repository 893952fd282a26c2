import { noteStarted } from '../../dist/run/loading.js';

noteStarted();

export default function work() {
  process.exit(1);
}
