import { useState } from 'preact/hooks';
import { offerFile } from '../api.js';
import type { Live } from '../state/live.js';
import type { Sheet } from '../state/sheet.js';
import { Dialog } from '../widgets.js';
import { Files, useReport } from './report.js';

export function Downloads({ sheet, live }: { sheet: Sheet; live: Live }) {
  const [isOpen, setOpen] = useState(false);
  const name = sheet.file.value.replace(/.*\//, '');
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Download
      </button>
      {isOpen && (
        <Dialog title="Download" onClose={() => setOpen(false)}>
          <h3 class="heading">The scenario</h3>
          <button type="button" onClick={() => offerFile(name, new Blob([sheet.text.value]))}>
            {name}
          </button>
          <h3 class="heading">The report, tables and charts</h3>
          <RunFiles sheet={sheet} live={live} />
        </Dialog>
      )}
    </>
  );
}

function RunFiles({ sheet, live }: { sheet: Sheet; live: Live }) {
  const { result, report, waiting } = useReport(live);
  return result && report ? <Files {...{ sheet, result, report }} /> : <p class="quiet">{waiting}</p>;
}
