import type { Results, ScenarioResult } from '../stats/results.js';
import { documentFiles } from './document/files.js';
import { type Written, writeFolder } from './folder.js';
import { csvFiles } from './run/csv-files.js';
import { runDocument } from './run/document.js';

/** Writes a scenario's whole report as `<out>/<scenario id>/`. The same result always gives the same bytes. */
export async function writeReport(scenario: ScenarioResult, options: { out: string; png?: boolean }): Promise<Written> {
  const results: Results = { format: 1, scenarios: [scenario] };
  return writeFolder(options.out, scenario.id, {
    'results.json': `${JSON.stringify(results, null, 2)}\n`,
    ...(await csvFiles(scenario)),
    ...(await documentFiles(runDocument(scenario), options)),
  });
}
