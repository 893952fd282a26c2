import { fileURLToPath } from 'node:url';
import { findScenarios, readScenario } from '../../src/scenario/load.js';

/** Every scenario under scenarios/, read. */
export const shipped = await Promise.all(
  findScenarios([fileURLToPath(new URL('../../scenarios', import.meta.url))]).map((found) => readScenario(found)),
);
