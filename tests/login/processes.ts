/** Servers on loopback that end with the test which started them. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

export async function listen(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => new Promise((closed) => (server.close(closed), server.closeAllConnections()));
  onTestFinished(close);
  const { port } = server.address();
  return { port, url: `http://127.0.0.1:${port}/login`, close };
}

/** Runs Node, and waits for the first thing that it prints. */
export async function startNode(args, options = {}) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'], ...options });
  const exited = once(child, 'exit');
  const kill = async () => void (child.kill('SIGKILL'), await exited);
  onTestFinished(kill);
  const died = exited.then(([status]) => Promise.reject(new Error(`Node exited with ${status}.`)));
  const [output] = await Promise.race([once(child.stdout, 'data'), died]);
  return { output: String(output).trim(), kill };
}
