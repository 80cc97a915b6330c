/** The packed package in Node, Bun, Deno and workerd, and under the linters of packages. */
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { condaPackage } from '../../wasm/toolchain.ts';
import { subjects } from '../support/subjects.ts';
import { createProject, EXPECTED, tool } from './project.ts';
import { pairingOf } from './scenario.js';

/** The oldest that package.json allows, and each later line with long-term support. */
const NODE_VERSIONS = ['20.19', '22', '24'];

const ENTRY_POINTS = Object.keys(manifest.exports)
  .filter((entry) => manifest.exports[entry].endsWith('.js'))
  .map((entry) => `pairlight${entry.slice(1)}`);

const onWasm = subjects.filter(({ engine }) => engine === 'wasm');

/** `get` is `await import` or `require`. Touching `Request` makes Node add globals of its own. */
const script = (get) => `(async () => {
  await new Request('https://app.example', { method: 'POST', body: '' }).text();
  const globals = new Set(Reflect.ownKeys(globalThis));
  for (const name of ${JSON.stringify(ENTRY_POINTS)}) ${get}(name);
  const { scenario, pairingOf } = ${get}('./scenario.js');
  const curves = [];
  for (const name of ${JSON.stringify(onWasm.map(({ name }) => name))}) {
    curves.push(pairingOf(await (${get}('pairlight/' + name)).load({ engine: 'wasm' })));
  }
  const result = await scenario();
  const added = Reflect.ownKeys(globalThis).filter((key) => !globals.has(key)).map(String);
  console.log(JSON.stringify({ result, curves, added }));
})();`;

const { run, tarball, write } = await createProject();
write({ 'import.js': script('await import'), 'require.cjs': script('require') });

async function expectScenario(...command) {
  const { stdout, stderr } = await run(...command);
  expect(stderr).toBe('');
  const curves = onWasm.map(({ curve }) => pairingOf(curve));
  expect(JSON.parse(stdout)).toEqual({ result: EXPECTED, curves, added: [] });
}

describe.each(NODE_VERSIONS)('Node %s', (version) => {
  test.each(['import.js', 'require.cjs'])('runs %s, adds no global, and exits', (file) =>
    expectScenario(join(condaPackage('nodejs', version), 'bin/node'), file),
  );
});

test.each(['import.js', 'require.cjs'])('Bun runs %s', (file) => expectScenario(tool('bun'), file));

test('Deno runs it with no permission', () => expectScenario(tool('deno'), 'run', 'import.js'));

test.each([
  ['with precompiled modules, on wasm', '{ main, legacy }', 'wasm'],
  ['without them, on the JS engine', '', 'js'],
])('workerd runs it %s', async (_, modules, engine) => {
  const binaries = { main: 'bls12-381.simd', legacy: 'bn254cx' };
  const each = (line) => Object.entries(binaries).map(line).join('\n');
  write({
    'worker.js': `
      import { scenario } from './scenario.js';
      ${each(([name]) => `import ${name} from '${name}.wasm';`)}
      export default { test: async () => console.log(JSON.stringify(await scenario(${modules}))) };`,
    'worker.capnp': `
      using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (services = [(name = "main", worker = (
        compatibilityDate = "2026-04-01",
        modules = [
          (name = "worker.js", esModule = embed "bundled.js"),
          ${each(([name, curve]) => `(name = "${name}.wasm", wasm = embed "node_modules/pairlight/wasm/${curve}.wasm"),`)}
        ]))]);`,
  });
  const bundle = ['--bundle', '--format=esm', '--external:*.wasm', '--outfile=bundled.js'];
  await run(tool('esbuild'), 'worker.js', ...bundle);
  const { stdout, stderr } = await run(tool('workerd'), 'test', 'worker.capnp');
  const [json] = /\{"engines".*\}/.exec(stdout + stderr);
  expect(JSON.parse(json)).toEqual({ ...EXPECTED, engines: [engine, engine] });
});

test('publint has nothing to say', async () => {
  const { stdout } = await run(tool('publint'), 'run', '--strict', tarball);
  expect(stdout).toContain('All good!');
});

test('the types resolve for every entry point', async () => {
  const { stdout } = await run(tool('attw'), '--profile', 'esm-only', tarball);
  for (const name of ENTRY_POINTS) expect(stdout).toContain(`"${name}"`);
});
