/** Runs a worker in workerd itself, with no Miniflare between. */
import { tool } from './project.ts';

export const WORKERDS = {
  workerd: tool('workerd'),
  "Miniflare's older workerd": tool('../miniflare/node_modules/workerd/bin/workerd'),
};

/**
 * Runs the `test` handler of `code` in a project, and returns the JSON that it logs, whose first key
 * must start with "engine". The code may import each of the package's `binaries` as `<name>.wasm`.
 */
export async function runWorker(
  { run, write },
  { workerd, code, binaries = [], date = '2026-04-01' },
) {
  const modules = binaries.map(
    (name) => `(name = "${name}.wasm", wasm = embed "node_modules/pairlight/wasm/${name}.wasm")`,
  );
  write({
    'worker.js': code,
    'worker.capnp': `
      using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (services = [(name = "main", worker = (
        compatibilityDate = "${date}",
        modules = [(name = "worker.js", esModule = embed "bundled.js"), ${modules.join(', ')}]))]);`,
  });
  const bundle = ['--bundle', '--format=esm', '--external:*.wasm', '--outfile=bundled.js'];
  await run(tool('esbuild'), 'worker.js', ...bundle);
  const { stdout, stderr } = await run(workerd, 'test', 'worker.capnp');
  return JSON.parse(/\{"engine.*\}/.exec(stdout + stderr)[0]);
}
