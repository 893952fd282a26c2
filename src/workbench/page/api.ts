import type { Added, Checked, Drawing, Figures, Home, Opened, Report, RunEvent, Told } from '../protocol.js';
import type { Request, Route } from '../requests.js';

interface Answers {
  home: Home;
  open: Opened;
  save: { version: string; text: string; pinned?: string };
  stamp: { stamp: string };
  start: { key: string };
  read: Checked;
  offers: (string | null)[];
  roster: Added;
  figures: Figures;
  chart: Drawing[];
  trial: Told;
  report: Report;
}

const TOKEN = new URLSearchParams(location.search).get('token');
const GONE = 'The workbench does not answer. Is "steelyard serve" still running? Your draft is kept in this browser.';

export class Failure extends Error {
  /** Without a status, the server was not reached. */
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

async function post<R extends Route>(route: R, body: Request<R>, signal?: AbortSignal): Promise<Response> {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${TOKEN}` };
  const response = await fetch(`api/${route}`, { method: 'POST', headers, body: JSON.stringify(body), signal }).catch(
    () => {
      throw new Failure(GONE);
    },
  );
  if (!response.ok) throw new Failure(await response.text(), response.status);
  return response;
}

export async function ask<R extends keyof Answers>(
  route: R,
  body: Request<R>,
  signal?: AbortSignal,
): Promise<Answers[R]> {
  return (await post(route, body, signal)).json();
}

/** A long job's events as they come. Its failure is thrown. */
export async function* follow<R extends 'run' | 'study'>(route: R, body: Request<R>, signal: AbortSignal) {
  const { body: stream } = await post(route, body, signal);
  const reader = (stream as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ''; ; ) {
    const { value, done } = await reader.read().catch(() => {
      throw new Failure(GONE);
    });
    if (done) return;
    const lines = (rest + value).split('\n');
    rest = lines.pop() as string;
    for (const event of lines.map((line): RunEvent => JSON.parse(line))) {
      if (event.kind === 'failed') throw new Failure(event.message, 500);
      yield event;
    }
  }
}

export function offerFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function download(result: string, name: string, stem: string): Promise<void> {
  offerFile(`${stem}-${name}`, await (await post('download', { result, name })).blob());
}

/** Runs the job now, or once more after the one in hand, however often it is asked for in the meantime. */
export function oneAtATime(job: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let isWanted = false;
  const loop = async () => {
    try {
      while (isWanted) {
        isWanted = false;
        await job();
      }
    } finally {
      running = undefined;
    }
  };
  return () => {
    isWanted = true;
    running ??= loop();
    return running;
  };
}
