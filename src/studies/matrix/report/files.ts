import { documentFiles } from '../../../report/document/files.js';
import { type Destination, type Written, writeFolder } from '../../../report/folder.js';
import { jsonFile } from '../../../report/json.js';
import type { Matrix } from '../result.js';
import type { RoundRobin } from '../round-robin.js';
import { matrixCsvFiles } from './csv-files.js';
import { matrixDocument } from './document.js';
import { viewOf } from './words.js';

/** Writes `<out>/<id>/matrix/`. The field gives the full win matrix, which is too large for the JSON. */
export async function writeMatrix(
  matrix: Matrix,
  field: RoundRobin,
  id: string,
  options: Destination,
): Promise<Written> {
  const view = viewOf(matrix);
  return writeFolder(options, `${id}/matrix`, {
    'matrix.json': jsonFile(matrix),
    ...(await matrixCsvFiles(view, field)),
    ...(await documentFiles(matrixDocument(view), options)),
  });
}
