import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { EASY, gradoku } from '../cli/command.js';
import { expectWholePage } from './page.js';
import { ENDLESS, serve } from './service.js';

/** Too long for the quick lane. */
const LONG = { count: 100, grade: 'hard', seed: 1 };

async function started(args?: string) {
  const service = await serve(args);
  onTestFinished(service.stop);
  return service;
}

/** Starts endless requests, one more than there is room for, and waits for that one's refusal. */
async function fillUp(post, room: number) {
  const leaving = new AbortController();
  const requests = Array.from({ length: room + 1 }, () =>
    post('generate', ENDLESS, { signal: leaving.signal }),
  );
  for (const request of requests) request.catch(() => {});
  return { refusal: await Promise.race(requests), leave: () => leaving.abort() };
}

describe('long work', () => {
  test('stalls no short work, is refused past the queue, and stops when its clients leave', async () => {
    const { post } = await started('--jobs 2 --queue 1 --timeout 600');
    const { refusal, leave } = await fillUp(post, 3);
    expect(refusal).toMatchObject({ status: 503, body: { error: expect.stringContaining('queue is full') } });
    // On a busy machine, even an easy request may miss its trial now and then.
    const status = async (route, body) => (await post(route, body)).status;
    await expect.poll(() => status('grade', { puzzle: EASY }), { timeout: 60_000 }).toBe(200);
    expect(await status('generate', LONG)).toBe(503);
    leave();
    await expect.poll(() => status('generate', LONG), { timeout: 60_000 }).toBe(200);
  });

  test('ends at the time limit: a 503 for ours, and a status for the one that the client set', async () => {
    const { post } = await started('--jobs 1 --timeout 0.2');
    expect(await post('generate', ENDLESS)).toMatchObject({
      status: 503,
      body: { error: expect.stringContaining('within 0.2 s') },
    });
    const own = await post('explain', { puzzle: EASY, timeout: 1e-6 });
    expect(own).toMatchObject({ status: 200, body: { status: 'timeout' } });
  });

  test('does not keep the service from stopping', async () => {
    const { post, stop } = await started('--jobs 1 --queue 0');
    await fillUp(post, 1);
    expect(await stop()).toBe(0);
  });
});

test('it listens on loopback, and a busy port is a wrong call', async () => {
  const { hostname, port } = new URL((await started()).url);
  expect(hostname).toBe('127.0.0.1');
  expect(await gradoku(`serve --jobs 1 --port ${port}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(`port ${port}: address already in use`),
  });
});

test('it serves the page under a strict policy, and no file outside it', async () => {
  const { url } = await started();
  await expectWholePage(url);
  const { headers } = await fetch(url);
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';/);
  expect(headers.get('x-content-type-options')).toBe('nosniff');
  expect(headers.get('cache-control')).toBe('no-cache');

  for (const up of ['/../', '/%2e%2e/', '/..%2f', '/assets/../../', '/..\\']) {
    // Unlike `fetch`, this sends the path as it is written.
    const [response] = await once(get(url, { path: `${up}cli/main.cjs` }), 'response');
    expect(response.resume().statusCode, up).toBeOneOf([400, 404]);
  }
});

test('pages of other sites may call it only when named', async () => {
  const { post } = await started('--jobs 1 --cors https://app.example');
  const from = (origin) =>
    post('grade', { puzzle: EASY }, { headers: { origin, 'sec-fetch-site': 'cross-site' } });
  const { status, headers } = await from('https://app.example');
  expect([status, headers.get('access-control-allow-origin')]).toEqual([200, 'https://app.example']);
  expect((await from('https://other.example')).status).toBe(403);
});
