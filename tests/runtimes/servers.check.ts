/** Runs the packed package in Node, Bun, Deno and workerd, and lints it with publint and attw. */
import { describe, expect, test } from 'vitest';
import { ENTRY_POINTS } from '../../src-ts/scripts/entry-points.mjs';
import { subjects } from '../support/subjects.ts';
import { NODE_VERSIONS, nodeBinary } from './node-versions.ts';
import { createProject, EXPECTED, tool } from './project.ts';
import { pairingOf } from './scenario.js';
import { runWorker, WORKERDS } from './workerd.ts';

const NAMES = ENTRY_POINTS.map(({ name }) => name);

const onWasm = subjects.filter(({ engine }) => engine === 'wasm');

/**
 * The script to run, where `get` is `await import` or `require`. It uses `Request` before listing
 * the globals, because Node adds globals of its own when `Request` is first used.
 */
const script = (get) => `(async () => {
  await new Request('https://app.example', { method: 'POST', body: '' }).text();
  const globals = new Set(Reflect.ownKeys(globalThis));
  for (const name of ${JSON.stringify(NAMES)}) ${get}(name);
  const { scenario, pairingOf } = ${get}('./scenario.js');
  const curves = [];
  for (const name of ${JSON.stringify(onWasm.map(({ name }) => name))}) {
    curves.push(pairingOf(await (${get}('pairlight/' + name)).load({ engine: 'wasm' })));
  }
  const result = await scenario();
  const added = Reflect.ownKeys(globalThis).filter((key) => !globals.has(key)).map(String);
  console.log(JSON.stringify({ result, curves, added }));
})();`;

const project = await createProject();
const { run, tarball, write } = project;
write({ 'import.js': script('await import'), 'require.cjs': script('require') });

async function expectScenario(...command) {
  const { stdout, stderr } = await run(...command);
  expect(stderr).toBe('');
  const curves = onWasm.map(({ curve }) => pairingOf(curve));
  expect(JSON.parse(stdout)).toEqual({ result: EXPECTED, curves, added: [] });
}

describe.each(NODE_VERSIONS)('Node %s', (version) => {
  test.each(['import.js', 'require.cjs'])('runs %s, adds no global, and exits', (file) =>
    expectScenario(nodeBinary(version), file),
  );
});

test.each(['import.js', 'require.cjs'])('Bun runs %s', (file) => expectScenario(tool('bun'), file));

test('Deno runs it with no permission', () => expectScenario(tool('deno'), 'run', 'import.js'));

describe.each(Object.entries(WORKERDS))('%s', (_, workerd) => {
  test.each([
    ['with precompiled modules, on wasm', '{ main, legacy }', 'wasm'],
    ['without them, on the JS engine', '', 'js'],
  ])('runs it in a request %s', async (_, modules, engine) => {
    const code = `
      import { scenario } from './scenario.js';
      import main from 'bls12-381.simd.wasm';
      import legacy from 'bn254cx.wasm';
      export default { test: async () => console.log(JSON.stringify(await scenario(${modules}))) };`;
    const binaries = ['bls12-381.simd', 'bn254cx'];
    const result = await runWorker(project, { workerd, code, binaries });
    expect(result).toEqual({ ...EXPECTED, engines: [engine, engine] });
  });

  test.each([
    ['2025-06-01', 'wasm'],
    ['2025-05-31', 'js'],
  ])('loads at the top of a module: with the date %s, on %s', async (date, engine) => {
    const code = `
      import { load } from 'pairlight/bls12-381';
      import { pairingOf } from './scenario.js';
      const curve = await load();
      const test = () => console.log(JSON.stringify({ engine: curve.engine, value: pairingOf(curve) }));
      export default { test };`;
    expect(await runWorker(project, { workerd, code, date })).toEqual({
      engine,
      value: EXPECTED.pairings[0],
    });
  });
});

test('publint has nothing to say', async () => {
  const { stdout } = await run(tool('publint'), 'run', '--strict', tarball);
  expect(stdout).toContain('All good!');
});

test('the types resolve for every entry point, under node10 too', async () => {
  // Node can `require` these ES modules, as the tests above show. A wasm binary has no types, nor has the pool's worker.
  const options = [
    ...['--ignore-rules', 'cjs-resolves-to-esm'],
    ...['--exclude-entrypoints', './wasm/brainpoolP256t1.wasm', './pool-worker.js'],
  ];
  const { stdout } = await run(tool('attw'), tarball, '--format', 'ascii', ...options);
  for (const name of NAMES) expect(stdout).toMatch(RegExp(`"${name}"\\s+node10: 🟢`));
});
