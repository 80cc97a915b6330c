/**
 * Checks that the built code needs nothing newer than the oldest browsers named in
 * docs/guides/hosts.md. Syntax is checked with esbuild's tables, built-ins with MDN's data, and the
 * instructions of the non-SIMD binaries with wabt. Only dist/bundle is read, since it contains all
 * the modules and their dependencies. The old browsers themselves are not run.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import ts from 'typescript';
import { expect, test } from 'vitest';
import createWabt from 'wabt';
import { readPage } from '../docs/blocks.ts';
import { CHECKOUT } from './sandbox.ts';

const OLDEST = { Safari: 15, Chrome: 93, Firefox: 91 };
/**
 * The binaries use bulk memory, which MDN dates from Safari 15.1. Safari 15.0 gets the JS engine.
 */
const OLDEST_FOR_WASM = { ...OLDEST, Safari: 15.1 };

const compatibility = createRequire(import.meta.url)('@mdn/browser-compat-data');
const { builtins } = compatibility.javascript;

const BUNDLE = join(CHECKOUT, 'dist/bundle');
const files = readdirSync(BUNDLE, { recursive: true })
  .filter((file) => file.endsWith('.js'))
  .map((file) => ({ file, code: readFileSync(join(BUNDLE, file), 'utf8') }));

/** Whether an entry of MDN's data works in each of the oldest browsers, with no flag or prefix. */
const isSupported = ({ __compat }, browsers = OLDEST) =>
  Object.entries(browsers).every(([browser, oldest]) =>
    [__compat.support[browser.toLowerCase()]].flat().some((range) => {
      const [from, until] = [range.version_added, range.version_removed ?? 'Infinity'].map(
        (version) => parseFloat(String(version).replace('≤', '')),
      );
      const isPlain = !range.flags && !range.prefix && !range.alternative_name;
      return isPlain && from <= oldest && oldest < until;
    }),
  );

test('the page of hosts names these browsers', () => {
  for (const oldest of Object.entries(OLDEST)) {
    expect(readPage('docs/guides/hosts.md')).toContain(oldest.join(' '));
  }
});

/**
 * esbuild rewrites syntax that its target lacks, so any difference in output means newer syntax.
 */
function needsNewerSyntax(code) {
  const target = Object.entries(OLDEST).map((oldest) => oldest.join('').toLowerCase());
  // All three browsers support \p{…}, but esbuild credits only versions with the latest Unicode.
  const supported = { 'regexp-unicode-property-escapes': true };
  const [asIs, lowered] = ['esnext', target].map(
    (to) => transformSync(code, { target: to, supported }).code,
  );
  return asIs !== lowered;
}

test('no file has newer syntax', () => {
  expect(['class A { static {} }', '/(?<!a)b/'].map(needsNewerSyntax)).toEqual([true, true]);
  expect(files.length).toBeGreaterThan(40);
  expect(files.filter(({ code }) => needsNewerSyntax(code)).map(({ file }) => file)).toEqual([]);
});

/**
 * The built-in classes whose methods are checked. The receiver's type is unknown, so a method name
 * counts as too new only if it is too new on every one of these classes that has it.
 */
const RECEIVERS = ['Array', 'TypedArray', 'String', 'Promise', 'ArrayBuffer', 'Map', 'Set'];

/**
 * The globals, static members and methods that `code` uses and one of the oldest browsers lacks.
 */
function newerBuiltIns(code) {
  const found = new Set();
  const extendsBuiltIn = new RegExp(`extends \\w*(${RECEIVERS.join('|')})\\b`).test(code);
  const member = (table, name) => (table && Object.hasOwn(table, name) ? table[name] : undefined);
  function check(name, entries) {
    const known = entries.filter((entry) => entry?.__compat);
    if (known.length > 0 && !known.some((entry) => isSupported(entry))) found.add(name);
  }
  function visit(node) {
    if (ts.isPropertyAccessExpression(node)) {
      const [owner, name] = [node.expression.getText(), node.name.text];
      const [builtin, api] = [member(builtins, owner), member(compatibility.api, owner)];
      if (builtin || api) {
        check(`${owner}.${name}`, [member(builtin, name), member(api, `${name}_static`)]);
      } else if (owner === 'this' && !extendsBuiltIn) {
        // A method of one of our own classes, such as a vector's `at`.
      } else if (ts.isCallExpression(node.parent) && node.parent.expression === node) {
        check(
          `.${name}()`,
          RECEIVERS.map((holder) => member(builtins[holder], name)),
        );
      }
    } else if (ts.isCallOrNewExpression(node) && ts.isIdentifier(node.expression)) {
      const { text } = node.expression;
      if (!declared.has(text))
        check(text, [member(builtins, text), member(compatibility.api, text)]);
    }
    ts.forEachChild(node, visit);
  }
  const declared = new Set(
    [...code.matchAll(/\b(?:class|function|const|var|let) (\w+)|^import \{(.*)\}/gm)].flatMap(
      ([, name, list]) => name ?? list.match(/\w+/g),
    ),
  );
  visit(ts.createSourceFile('file.js', code, ts.ScriptTarget.Latest, true));
  return [...found];
}

test('no file uses a newer built-in', () => {
  const planted = 'AbortSignal.timeout(1); Object.hasOwn(a, b); list.at(0); structuredClone(a);';
  expect(newerBuiltIns(planted)).toHaveLength(4);
  expect(newerBuiltIns('class A extends Uint8Array { f() { this.at(0); } }')).toHaveLength(1);
  const uses = files.flatMap(({ file, code }) =>
    newerBuiltIns(code).map((use) => `${file}: ${use}`),
  );
  expect(uses.sort()).toEqual([
    // These two call a vector's `at`. An array's would not compile under src-ts/tsconfig.json.
    'groth16/prover.js: .at()',
    'kzg.js: .at()',
    'mpin/server.js: URL.canParse', // in toNodeHandler, which runs only in Node
  ]);
});

/** Maps wabt's name for each feature added after WebAssembly 1.0 to MDN's name. */
const WASM_FEATURES = {
  sign_extension: 'sign-extension-operations',
  sat_float_to_int: 'non-trapping-float-to-int-conversions',
  multi_value: 'multi-value',
  bulk_memory: 'bulk-memory-operations',
  reference_types: 'reference-types',
  simd: 'fixed-width-SIMD',
};

test('the plain binaries have no newer instruction, and those with SIMD do', async () => {
  const wabt = await createWabt();
  const features = Object.fromEntries(
    Object.entries(WASM_FEATURES).map(([ours, theirs]) => [
      ours,
      isSupported(compatibility.webassembly[theirs], OLDEST_FOR_WASM),
    ]),
  );
  function isValid(file) {
    try {
      wabt.readWasm(readFileSync(join(CHECKOUT, 'wasm', file)), features).validate(features);
      return true;
    } catch {
      return false;
    }
  }
  const binaries = readdirSync(join(CHECKOUT, 'wasm')).filter((file) => file.endsWith('.wasm'));
  expect(binaries).toContain('bls12-381.wasm');
  expect(binaries.filter(isValid)).toEqual(binaries.filter((file) => !file.includes('.simd')));
});
