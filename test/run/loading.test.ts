import { expect, test } from 'vitest';
import { newLoads, untilLoaded } from '../../src/run/loading.js';

test('the thread that replaces a crashed one is waited for too', async () => {
  const loads = newLoads();
  // Thread 1 started and crashed. Thread 2 has taken its place, and starts at the third look.
  loads[0] = 1;
  let looks = 0;
  await untilLoaded(loads, () => {
    if (++looks === 3) loads[0] = 2;
    return { threadId: 2 };
  });
  expect(looks).toBe(3);
});
