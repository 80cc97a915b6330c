/** `toNodeHandler` on real sockets. */
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import express from 'express';
import { toNodeHandler } from 'pairlight/mpin/server';
import { describe, expect, test, vi } from 'vitest';
import { listen } from './processes.ts';
import { createApp, JSON_TYPE, PIN, requestOf, WELCOME, wireTo } from './support.ts';

const behind = (middleware) => (handler) => express().use(middleware).use('/login', handler);

const HOSTS = {
  'node:http': (handler) => handler,
  'Express with no parser': behind((req, res, next) => setTimeout(next, 5)),
  'express.json()': behind(express.json()),
  'express.text()': behind(express.text({ type: '*/*' })),
  'express.raw()': behind(express.raw({ type: '*/*' })),
  'a parser that sets an empty body': behind((req, res, next) => ((req.body = {}), next())),
};

async function start(host, options = {}) {
  const app = await createApp(options);
  const server = await listen(host(toNodeHandler(app.login)));
  return { ...app, ...server, ...wireTo(fetch, server.url), phone: await app.enrolled() };
}

describe.each(Object.entries(HOSTS))('behind %s', (_, host) => {
  test('a login works, and its hook sees the request', async () => {
    const { send, prepare, phone, events, url } = await start(host);
    expect(await send(await prepare(phone, PIN), { 'x-note': 'hi' })).toMatchObject(WELCOME);
    const [{ request, context }] = events.logins;
    expect([request.url, request.headers.get('x-note')]).toEqual([url, 'hi']);
    expect(context.res.req).toBe(context.req);
  });

  test('bad requests are refused', async () => {
    const { send, url } = await start(host);
    expect((await fetch(url)).status).toBe(405);
    expect(await send({}, { 'content-type': 'text/plain' })).toMatchObject({ status: 415 });
    expect(await send({ step: 'nothing' })).toMatchObject({ status: 400 });
    expect(await send({ step: 'x'.repeat(17_000) })).toMatchObject({ status: 413 });
    expect(await send({}, { origin: 'https://evil.example' })).toMatchObject({ status: 403 });
  });
});

test("each cookie has its own line, after the middleware's", async () => {
  const onLogin = ({ headers }) => ['b=2', 'c=3'].forEach((c) => headers.append('set-cookie', c));
  const host = behind((req, res, next) => (res.cookie('a', '1'), next()));
  const { prepare, phone, url } = await start(host, { onLogin });
  const response = await fetch(requestOf(await prepare(phone, PIN), {}, url));
  expect(response.headers.getSetCookie()).toEqual(['a=1; Path=/', 'b=2', 'c=3']);
});

test.each([
  ['declared', { 'content-length': 1e9 }, 1],
  ['chunked', {}, 17_000],
])('a %s body past the limit is refused before it ends', async (_, length, sent) => {
  const { url } = await start(HOSTS['node:http']);
  const upload = request(url, { method: 'POST', headers: { ...JSON_TYPE, ...length } });
  upload.write(' '.repeat(sent));
  const [response] = await once(upload, 'response');
  expect(JSON.parse(await text(response))).toMatchObject({ reason: 'too-large' });
  upload.destroy();
});

test('a sender that finishes a large body gets its 413, and can go on', async () => {
  const { send, prepare, phone } = await start(HOSTS['node:http']);
  expect(await send({ step: 'x'.repeat(8e6) })).toMatchObject({ status: 413 });
  expect(await send(await prepare(phone, PIN))).toMatchObject(WELCOME);
});

test('the rest of a refused body is discarded, so its connection stays usable', async () => {
  const { port } = await start(HOSTS['node:http']);
  const socket = connect(port, '127.0.0.1');
  const head = 'POST /login HTTP/1.1\r\nHost: a\r\nContent-Type: application/json';
  socket.write(`${head}\r\nTransfer-Encoding: chunked\r\n\r\n`);
  socket.write(`100000\r\n${' '.repeat(0x100000)}\r\n0\r\n\r\n`);
  socket.write('GET /login HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n');
  expect(await text(socket)).toMatch(/^HTTP\/1.1 413 .*HTTP\/1.1 405 /s);
});

test('a sender that hangs up leaves no handler waiting', async () => {
  const app = await createApp();
  const handle = vi.fn(app.login.fetch);
  const { url } = await listen(toNodeHandler(handle));
  const upload = request(url, { method: 'POST', headers: JSON_TYPE }).on('error', () => {});
  upload.write('{');
  await vi.waitUntil(() => handle.mock.calls.length, { timeout: 30_000 });
  upload.destroy();
  expect((await handle.mock.results[0].value).status).toBe(400);
  expect(app.events.errors).toEqual([]);
});

test.each([
  ['TRACE /login HTTP/1.1\r\nHost: a', 400],
  ['GET // HTTP/1.1\r\nHost: a', 400],
  ['GET /login HTTP/1.1\r\nHost: not a host', 405],
  ['POST /login HTTP/1.0\r\nContent-Type: application/json', 400],
])('%j, awkward for Fetch, gets a %i', async (head, status) => {
  const { port } = await start(HOSTS['node:http']);
  const socket = connect(port, '127.0.0.1');
  socket.write(`${head}\r\nConnection: close\r\n\r\n`);
  expect(await text(socket)).toMatch(new RegExp(`^HTTP/1.1 ${status} .*"ok":false`, 's'));
});

test('a header that Node refuses gives a 500 with no cookie, not a hang', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const onLogin = ({ headers }) =>
    ['a=1', 'b=\x7f'].forEach((c) => headers.append('set-cookie', c));
  const { prepare, phone, url } = await start(HOSTS['node:http'], { onLogin });
  const response = await fetch(requestOf(await prepare(phone, PIN), {}, url));
  expect([response.status, response.headers.getSetCookie()]).toEqual([500, []]);
  expect(logged).toHaveBeenCalledOnce();
  logged.mockRestore();
});
