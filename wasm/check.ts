/**
 * `npm run check:core [text]` runs the checks that need the C toolchain: all of them, or only those
 * whose name contains `text`.
 */
import { type ChildProcess, fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { checks } from './checks/index.ts';
import { binaryen, clangTools, emscripten } from './toolchain.ts';

const WORKER = new URL('checks/worker.ts', import.meta.url);

/** Returns whether the check passed. The worker replies if it did, and exits if it did not. */
function passes(worker: ChildProcess, name: string): Promise<boolean> {
  worker.removeAllListeners('message').removeAllListeners('exit');
  return new Promise((resolve) => {
    worker.once('message', () => resolve(true)).once('exit', () => resolve(false));
    worker.send(name);
  });
}

/**
 * Runs checks from the shared queue until it is empty. Starting a worker takes longer than many
 * checks do, so one is kept until a check fails in it.
 */
async function work(queue: string[]): Promise<void> {
  let worker: ChildProcess | undefined;
  for (let name = queue.shift(); name !== undefined; name = queue.shift()) {
    const start = Date.now();
    worker ??= fork(WORKER);
    const hasPassed = await passes(worker, name);
    const seconds = Math.round((Date.now() - start) / 1000);
    console.log(`${hasPassed ? 'passed' : 'FAILED'} ${name} (${seconds} s)`);
    if (hasPassed) continue;
    process.exitCode = 1;
    worker = undefined;
  }
  worker?.disconnect();
}

const [text = ''] = process.argv.slice(2);
const names = [...checks.keys()];
const queue = checks.has(text) ? [text] : names.filter((name) => name.includes(text));
if (queue.length === 0) throw new Error(`No check matches. The checks are:\n${names.join('\n')}`);
for (const install of [emscripten, clangTools, binaryen]) install();
await Promise.all(Array.from({ length: availableParallelism() }, () => work(queue)));
