import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { afterOtherGames, onMissions, tenASide } from './battles.js';
import { commands, exact, memory, notation, sweeps } from './jobs.js';
import { large } from './large.js';
import { here } from './timing.js';
import { firstAnswers } from './workbench.js';
import { afterOthers, againstC, otherRules, twoThreads } from './workloads.js';

const PARTS = {
  c: againstC,
  long: () => againstC(10),
  rules: otherRules,
  warm: afterOthers,
  notation,
  threads: twoThreads,
  battles: tenASide,
  missions: onMissions,
  mixed: afterOtherGames,
  exact,
  commands,
  sweeps,
  memory,
  large,
  workbench: firstAnswers,
};

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !Object.hasOwn(PARTS, name));
if (unknown.length > 0) {
  console.error(`There is no benchmark called ${unknown[0]}. They are: ${Object.keys(PARTS).join(', ')}.`);
  process.exitCode = 2;
} else if (asked.length === 1) {
  console.log(asked[0]);
  for await (const [label, figure] of PARTS[asked[0]]()) console.log(`  ${label}: ${figure}`);
} else {
  console.log(`Node ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0].model}`);
  // Each has a process of its own, so that what V8 learnt in one does not colour the next.
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS))
    execFileSync(process.execPath, [here('main.js'), name], { stdio: 'inherit' });
}
