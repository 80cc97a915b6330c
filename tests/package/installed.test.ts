/** The package as its users get it. It is packed from a copy, so the checkout's dist/ is left alone. */
import { readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { holdsJsEngine } from '../support/built-app.ts';
import { CHECKOUT, createSandbox, snapshotCheckout } from './sandbox.ts';
import { APP_FILES, visit, VITE } from './vite-app.ts';

const MAX_DOWNLOAD_BYTES = 45_000;

const ENTRY_POINTS = Object.entries(manifest.exports)
  .filter(([, target]) => target.endsWith('.js'))
  .map(([entry, target]) => ({ name: `pairlight${entry.slice(1)}`, file: target.slice(2) }));

const CURVES = ENTRY_POINTS.flatMap(({ file }) => /^dist\/curves\/(.+)\.js$/.exec(file)?.[1] ?? []);

let sandbox;
const sources = { 'npm pack': '', 'git+file': '' };

beforeAll(async () => {
  sandbox = await createSandbox();
  const repository = await snapshotCheckout(sandbox);
  sources['git+file'] = `git+${pathToFileURL(repository)}`;

  symlinkSync(join(CHECKOUT, 'node_modules'), join(repository, 'node_modules'));
  const destination = sandbox.folder('packed');
  await sandbox.run(repository, 'npm', 'pack', '--pack-destination', destination);
  sources['npm pack'] = join(destination, `pairlight-${manifest.version}.tgz`);
});

afterAll(() => sandbox?.remove());

async function install(name: string, source: string, files = {}) {
  const project = sandbox.folder(name, { 'package.json': '{ "type": "module" }', ...files });
  await sandbox.run(project, 'npm', 'install', '--no-audit', '--no-fund', source);
  return project;
}

it('installs where no C toolchain can be found', async () => {
  const lookUp = 'for tool in node emcc clang cc micromamba; do command -v $tool; done; true';
  const found = await sandbox.run(sandbox.folder('empty'), 'sh', '-c', lookUp);
  expect(found).toMatch(/^[^\n]*node\n$/);
});

describe.each(Object.keys(sources))('installed from %s', (source) => {
  let project;
  beforeAll(async () => {
    project = await install(source.replace(/\W/, '-'), sources[source]);
  }, 600_000);

  const evaluate = (code: string) =>
    sandbox.run(project, 'node', '--input-type=module', '-e', code);

  it("runs the README's first example", async () => {
    const readme = readFileSync(join(CHECKOUT, 'README.md'), 'utf8');
    const [, example] = /^```js\n(.*?)^```/ms.exec(readme)!;
    expect(await evaluate(example)).toBe('true\n');
  });

  it.each(ENTRY_POINTS)('imports $name', async ({ name }) => {
    const count = await evaluate(`console.log(Object.keys(await import('${name}')).length + '')`);
    expect(Number(count)).toBeGreaterThan(0);
  });

  it.each(CURVES)('falls back to the JS engine of %s in Node with no JIT', async (name) => {
    const code = `
      import { load } from 'pairlight/${name}';
      const { engine, fallbackReason, G1 } = await load();
      console.log(engine, G1.generator.mul(2n).equals(G1.generator.double()) + '', fallbackReason);`;
    const output = await sandbox.run(
      project,
      'node',
      '--jitless',
      '--input-type=module',
      '-e',
      code,
    );
    expect(output).toMatch(/^js true .*WebAssembly is not available/);
  });

  const binaries = CURVES.flatMap((name) => [`${name}.wasm`, `${name}.simd.wasm`]);
  it.each(binaries)('exports %s, for hosts that take a module', async (file) => {
    const output = await evaluate(`
      import { readFileSync } from 'node:fs';
      import { load } from 'pairlight/${file.split('.')[0]}';
      const bytes = readFileSync(new URL(import.meta.resolve('pairlight/wasm/${file}')));
      const curve = await load({ module: new WebAssembly.Module(bytes) });
      console.log(curve.engine, bytes.toString('base64'));`);
    const committed = readFileSync(join(CHECKOUT, 'wasm', file), 'base64');
    expect(output).toBe(`wasm ${committed}\n`);
  });

  it('holds the built code, its types and the binaries, and nothing else', () => {
    const installed = join(project, 'node_modules/pairlight');
    const files = readdirSync(installed, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(installed, path)).isFile())
      .map((path) => path.replaceAll(sep, '/'));
    const built = /^(dist\/(?!codegen\/).+\.(js|d\.ts)|wasm\/[\w-]+(\.simd)?\.wasm)$/;
    expect(files.filter((path) => !built.test(path)).sort()).toEqual([
      'LICENSE',
      'README.md',
      'package.json',
    ]);
    for (const { file } of ENTRY_POINTS) expect(files).toContain(file.replace(/js$/, 'd.ts'));
  });
});

it('costs a plain Vite app that signs and verifies at most 45 kB gzipped, and no JS engine', async () => {
  const app = await install('vite-app', sources['npm pack'], APP_FILES);
  await sandbox.run(app, 'node', VITE, 'build', '--sourcemap', 'hidden');
  const { output, urls, sizes } = await visit(app);
  const total = sizes.reduce((sum, size) => sum + size);
  // Reporters may hide the console, but not this.
  process.stderr.write(
    `The Vite app downloads ${total} bytes gzipped, in ${sizes.length} files.\n`,
  );
  expect(output).toBe('true false');
  expect(total).toBeLessThanOrEqual(MAX_DOWNLOAD_BYTES);

  const dist = join(app, 'dist');
  const built = readdirSync(join(dist, 'assets')).map((file) => `/assets/${file}`);
  expect(built.filter((path) => holdsJsEngine(dist, path))).toHaveLength(1);
  expect(urls.filter((url) => holdsJsEngine(dist, url))).toEqual([]);
});
