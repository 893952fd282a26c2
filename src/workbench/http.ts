import { readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { InputError, Misread } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { messageOf } from '../plugins/loader.js';
import { admit, demandToken, Places, Refusal, readBody } from './gate.js';
import type { RunEvent } from './protocol.js';
import { REQUESTS, type Route } from './requests.js';
import type { Call, Workbench } from './workbench.js';

// By way of dist/, so that the tests, which import the source, also get the built page.
const PAGE = new URL('../../dist/workbench/page/', import.meta.url);

const ASSETS = new Map([
  ['/', ['index.html', 'text/html; charset=utf-8']],
  ['/page.js', ['page.js', 'text/javascript; charset=utf-8']],
  ['/page.css', ['page.css', 'text/css; charset=utf-8']],
  ['/icon.svg', ['icon.svg', 'image/svg+xml']],
]);

const HEADERS = {
  // The editor writes its own style sheet.
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

/** Serves the page, and each of the workbench's methods as `POST /api/NAME`. Events go out as lines of JSON. */
export function listenerFor(workbench: Workbench, token: string): RequestListener {
  const requests = new Places(LIMITS.workbenchRequests, 'The workbench has too many requests in hand.');
  return async (request, response) => {
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    const emit = (event: RunEvent) => {
      if (!response.headersSent) response.setHeader('content-type', 'application/x-ndjson');
      response.write(`${JSON.stringify(event)}\n`);
    };
    try {
      admit(request);
      if (!isPublic(request)) demandToken(request, token);
      await requests.hold(gone.signal, () => answer(workbench, request, response, { signal: gone.signal, emit }));
    } catch (error) {
      if (response.headersSent) emit({ kind: 'failed', message: messageOf(error) });
      else {
        response.writeHead(statusOf(error), { 'content-type': 'text/plain; charset=utf-8' });
        response.write(messageOf(error));
      }
      // What is left of a refused body is thrown away, so that the sender can read the refusal.
      request.resume();
      response.end();
    }
  };
}

/** The page's script, styles and icon are the same for everyone. */
function isPublic({ method, url = '' }: IncomingMessage): boolean {
  return method === 'GET' && url !== '/' && ASSETS.has(url);
}

function statusOf(error: unknown): number {
  if (error instanceof Refusal) return error.status;
  return error instanceof InputError || error instanceof Misread ? 422 : 500;
}

async function answer(workbench: Workbench, request: IncomingMessage, response: ServerResponse, call: Call) {
  const [path] = (request.url ?? '').split('?');
  const asset = ASSETS.get(path);
  if (asset && (request.method === 'GET' || request.method === 'HEAD')) {
    const body = await readFile(new URL(asset[0], PAGE));
    return response.setHeader('content-type', asset[1]).end(body);
  }
  const route = /^\/api\/(\w+)$/.exec(path)?.[1] as Route;
  if (!Object.hasOwn(REQUESTS, route) || request.method !== 'POST') throw new Refusal(404, 'There is nothing here.');
  const body = REQUESTS[route].safeParse(
    await readBody(request, route === 'roster' ? LIMITS.uploadBytes : LIMITS.requestBytes),
  );
  if (!body.success) {
    const [{ path: key, message }] = body.error.issues;
    throw new Refusal(400, `The request is not in the form of ${route}. ${key.join('.')}: ${message}`);
  }
  const value = await workbench[route](body.data as never, call);
  if (value === undefined) return response.end();
  if (value instanceof Uint8Array) return response.setHeader('content-type', 'application/octet-stream').end(value);
  return response.setHeader('content-type', 'application/json').end(JSON.stringify(value));
}
