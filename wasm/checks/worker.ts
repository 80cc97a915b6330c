/**
 * A child process of ../check.ts. It runs each check whose name it is sent, and replies once the
 * check has passed. A check that fails ends the process, which prints the error.
 */
import assert from 'node:assert/strict';
import { on } from 'node:events';
import { checks } from './index.ts';

for await (const [name] of on(process, 'message', { close: ['disconnect'] })) {
  const check = checks.get(name as string);
  assert.ok(check);
  await check();
  process.send?.('passed');
}
