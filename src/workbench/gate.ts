import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** A request that is turned away, with its HTTP status. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const OWN_NAMES = ['127.0.0.1', 'localhost'];

/** Any site can aim a browser at a local port, under our name or, by rebinding, under its own. */
export function admit({ headers, method, socket }: IncomingMessage): void {
  const hosts = OWN_NAMES.map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  const host = headers.host?.toLowerCase() ?? '';
  if (!hosts.includes(host)) throw new Refusal(403, `The workbench answers only at http://${hosts[0]}/.`);
  // A link from elsewhere may open the page, since that does nothing.
  const isLink = method === 'GET' && headers['sec-fetch-dest'] === 'document';
  const isOwnSite = isLink || ['same-origin', 'none'].includes(String(headers['sec-fetch-site'] ?? 'none'));
  if (!isOwnSite || (headers.origin !== undefined && headers.origin !== `http://${host}`))
    throw new Refusal(403, 'The workbench answers only its own page.');
}

/** Every account on a machine can reach its ports. A cookie would not do: a browser sends it to all of them. */
export function demandToken({ headers, url = '' }: IncomingMessage, token: string): void {
  const given =
    /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? new URLSearchParams(url.split('?')[1]).get('token');
  const digest = (text: string) => createHash('sha256').update(text).digest();
  if (!timingSafeEqual(digest(given ?? ''), digest(token)))
    throw new Refusal(
      403,
      'Open the whole address that "steelyard serve" printed. Its token is new at each start. Your drafts will be there.',
    );
}

export async function readBody(request: IncomingMessage, most: number): Promise<unknown> {
  // No form on another site can send this type.
  if (!/^application\/json\b/i.test(request.headers['content-type'] ?? ''))
    throw new Refusal(415, 'A request must be sent as application/json.');
  const tooLarge = () => new Refusal(413, `This is past the workbench's limit of ${most / 2 ** 20} MB for a request.`);
  if (Number(request.headers['content-length']) > most) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > most) throw tooLarge();
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new Refusal(400, 'The request is not JSON.');
  }
}

/** Lets so many jobs run at once, and turns the next away. One that was cancelled gives up its place at once. */
export class Places {
  private readonly taken = new Set<AbortSignal>();

  constructor(
    private readonly most: number,
    private readonly full: string,
  ) {}

  async hold<T>(signal: AbortSignal, job: () => Promise<T>): Promise<T> {
    if ([...this.taken].filter(({ aborted }) => !aborted).length >= this.most) throw new Refusal(429, this.full);
    this.taken.add(signal);
    try {
      return await job();
    } finally {
      this.taken.delete(signal);
    }
  }
}
