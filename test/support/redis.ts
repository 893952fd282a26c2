import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { Redis } from 'ioredis';
import { describe, onTestFinished } from 'vitest';
import { hears, killedAfterTest } from './cli.js';

const isInstalled = !spawnSync('redis-server', ['--version']).error;
if (!isInstalled) {
  if (process.env.STEELYARD_REQUIRE_REDIS)
    throw new Error('The queue tests need redis-server, which is not installed.');
  process.stderr.write('The queue tests were skipped: redis-server is not installed.\n');
}

export const withRedis = describe.skipIf(!isInstalled);

/** A loopback port that was ours a moment ago, and is now closed. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A real server for one test, and a connection to look into it. */
export async function startRedis({ port = 0, password = '' } = {}) {
  port ||= await freePort();
  const settings = ['--bind', '127.0.0.1', '--port', port, '--save', '', '--requirepass', password];
  const server = killedAfterTest(spawn('redis-server', settings.map(String), { cwd: tmpdir() }));
  await hears(server, /Ready to accept/);
  const redis = new Redis({ host: '127.0.0.1', port, password, protocol: 2, retryStrategy: () => null });
  redis.on('error', () => {});
  onTestFinished(() => redis.disconnect());
  const url = `redis://${password && `:${encodeURIComponent(password)}@`}127.0.0.1:${port}`;
  return { server, redis, port, url };
}

/** A one-thread worker in a `workplace`, once it is serving. */
export async function startWorker(place, url, ...flags) {
  const started = place.start(['worker', '--queue', url, '--threads', '1', ...flags]);
  await hears(killedAfterTest(started.child), /Serving/);
  return started;
}
