/** Bad .zkey and .wtns files: each gets an error that names its fault, before anything is decoded. */
import { gzipSync } from 'node:zlib';
import { loadProver } from 'pairlight/groth16/prover';
import { describe, expect, test } from 'vitest';
import { witnessSections, writeSections } from '../../bench-browser/cases/toy-circuit.ts';
import { readLayout } from '../../src-ts/protocols/groth16/prover/zkey-layout.ts';
import { bls12_381 } from '../model/curves.ts';
import { replaced } from '../protocols/support.ts';
import { expectRefusal, expectRejection } from '../support/refusal.ts';
import { toyCircuit } from './fixture.ts';

const [circuit, onBls] = [await toyCircuit('bn254'), await toyCircuit('bls12-381')];
const { curve, sections, zkey, wtns, wtnsOf, values, prover, verifier } = circuit;

const le32 = (value) => new Uint8Array(Uint32Array.of(value).buffer);
const bodyOf = (id) => sections.find(([found]) => found === id)[1];
const keyOf = (list) => writeSections('zkey', list);
const withSection = (id, change, list = sections) =>
  keyOf(list.map(([found, body]) => [found, found === id ? change(body) : body]));
const withNumber = (id, at, value) => withSection(id, (body) => replaced(body, at, le32(value)));

/** The offsets of the counts in the header of a key on bn254. */
const [VARIABLES, SIGNALS, ROWS] = [72, 76, 80];

describe('a fault in the structure of a .zkey', () => {
  test.each([
    ['nothing', new Uint8Array(), /is empty/],
    ['a witness', wtns, /is a witness/],
    ['a gzipped key', gzipSync(zkey), /gzip/],
    ['an error page', Buffer.from('\n<!doctype html>'), /web page/],
    ['a Git LFS pointer', Buffer.from('version https://git-lfs'), /git lfs pull/],
    ['a verification key', Buffer.from(JSON.stringify(circuit.key)), /JSON/],
    ["a circuit's wasm", Buffer.from('\0asm\x01\0\0\0'), /\.wasm/],
    ['powers of tau', Buffer.from('ptau\x01\0\0\0'), /\.ptau/],
    ['noise', new Uint8Array(99).fill(7), /does not begin with "zkey"/],
    ['a byte too many', Buffer.concat([zkey, le32(0).subarray(3)]), /too long/],
    ['two keys', Buffer.concat([zkey, zkey]), /too long/],
    ['four billion sections', replaced(zkey, 8, le32(2 ** 32 - 1)), /cut short/],
    [
      'a section of 2^32 + 4 bytes',
      replaced(zkey, 20, le32(1)),
      /section 1 \(protocol\) runs past/,
    ],
    ['a repeated section', keyOf([...sections, sections[4]]), /section 5 \(A\) twice/],
    ["PLONK's id", withNumber(1, 0, 2), /PLONK, not Groth16/],
    ['another prime', withNumber(2, 4, 1), /curve other than/],
    ['another order', withNumber(2, 40, 7), /group order/],
    ['two million variables', withNumber(2, VARIABLES, 2 ** 21), /section 5 \(A\) is too short/],
    ['two million rows', withNumber(2, ROWS, 2 ** 21), /section 9 \(H\) is too short/],
    ['no rows', withNumber(2, ROWS, 0), /power of two/],
    ['seven rows', withNumber(2, ROWS, 7), /power of two/],
    ['too many signals', withNumber(2, SIGNALS, 8), /public signals/],
    ['four billion entries', withNumber(4, 0, 2 ** 32 - 1), /section 4 \(matrices\) is too short/],
    ['a third matrix', withNumber(4, 4, 2), /entry 0 lies outside/],
    ['a row too high', withNumber(4, 8, 8), /entry 0 lies outside/],
    ['a variable too high', withNumber(4, 56, 8), /entry 1 lies outside/],
    ...sections.flatMap(([id]) => [
      [
        `no section ${id}`,
        keyOf(sections.filter(([found]) => found !== id)),
        `lacks section ${id} `,
      ],
      [
        `a short section ${id}`,
        withSection(id, (body) => body.slice(0, -1)),
        new RegExp(`${id} .* too short`),
      ],
      [
        `a long section ${id}`,
        withSection(id, (body) => Uint8Array.of(...body, 0)),
        new RegExp(`${id} .* too long`),
      ],
    ]),
  ])('%s', async (_, file, pattern) => {
    // `readLayout` is given no vectors, so it has nothing to decode with.
    expectRefusal(() => readLayout(curve, file), 'invalid-file', pattern);
    await expectRejection(() => loadProver(curve, file), 'invalid-file', pattern);
  });

  test('a cut at any byte', () => {
    for (let length = 1; length < zkey.length; length++) {
      expectRefusal(() => readLayout(curve, zkey.subarray(0, length)), 'invalid-file', /cut short/);
    }
  });

  test.each([
    ['a later version', replaced(zkey, 4, le32(2)), 'unsupported-version', /version 1/],
    ['the other curve', onBls.zkey, 'mixed-curves', /pairlight\/bls12-381/],
    ['a billion variables', withNumber(2, VARIABLES, 2 ** 30), 'too-large', /variables/],
    ['a billion rows', withNumber(2, ROWS, 2 ** 30), 'too-large', /rows.*constraints/],
    ['a path', 'circuit.zkey', 'invalid-type', /its bytes/],
    ['a Response', new Response(zkey), 'invalid-type', /its bytes.*Response/],
  ])('%s', (_, file, code, pattern) =>
    expectRejection(() => loadProver(curve, file), code, pattern),
  );
});

test('sections may come in any order, among unknown ones, at any offset of a buffer', async () => {
  const file = keyOf([[10, le32(0)], ...sections.toReversed(), [77, new Uint8Array(3)]]);
  const loaded = await loadProver(curve, Uint8Array.of(9, ...file).subarray(1));
  const witness = writeSections('wtns', witnessSections(curve, values).toReversed());
  expect(verifier.verifyBatch([await loaded.proveVartime(witness)])).toBe(true);
});

describe('a fault in the values of a .zkey', () => {
  test.each([2, 3, 5, 6, 7, 8, 9])('a point off the curve in section %i', (id) => {
    const file = withNumber(id, bodyOf(id).length - 16, 1);
    const pattern = new RegExp(
      `damaged in ${id === 2 ? 'its header' : `section ${id}`}.*not on the curve`,
    );
    return expectRejection(() => loadProver(curve, file), 'invalid-file', pattern);
  });

  test('an entry that is not reduced', () =>
    expectRejection(
      () => loadProver(curve, withNumber(4, 44, 2 ** 32 - 1)),
      'invalid-file',
      /section 4/,
    ));

  test('δ in G1 as the identity, which would leave every proof unblinded', () => {
    const file = withSection(2, (body) => replaced(body, body.length - 192, new Uint8Array(64)));
    return expectRejection(() => loadProver(curve, file), 'invalid-file', /δ in G1 does not match/);
  });

  test('two sections under each other’s ids', async () => {
    const swapped = sections.map(([id, body]) => [{ 5: 6, 6: 5 }[id] ?? id, body]);
    const loaded = await loadProver(curve, keyOf(swapped));
    await expectRejection(() => loaded.proveVartime(wtns), 'invalid-file', /reordered/);
  });

  test('a point outside the subgroup', async () => {
    // (0, 2) has order 3. Its scalar is the witness's constant 1, so it stays in the sum.
    const y = ((2n << 384n) % bls12_381.p).toString(16).padStart(96, '0');
    const point = Buffer.concat([Buffer.alloc(48), Buffer.from(y, 'hex').reverse()]);
    const loaded = await loadProver(
      onBls.curve,
      withSection(5, (body) => replaced(body, 0, point), onBls.sections),
    );
    await expectRejection(() => loaded.proveVartime(onBls.wtns), 'invalid-file', /subgroup/);
  });
});

describe('a fault in a .wtns', () => {
  test.each([
    ['a key', zkey, 'invalid-file', /is a proving key/],
    ["the circuit's inputs", Buffer.from('{"a": 1}'), 'invalid-file', /JSON/],
    ['a list of values', values, 'invalid-type', /its bytes/],
    ['an earlier version', replaced(wtns, 4, le32(1)), 'unsupported-version', /version 2/],
    ['a count of four billion', replaced(wtns, 60, le32(2 ** 32 - 1)), 'invalid-file', /too short/],
    ['a byte too many', Uint8Array.of(...wtns, 0), 'invalid-file', /too long/],
    ['the other curve', onBls.wtns, 'invalid-witness', /--prime/],
    ['a value too few', wtnsOf(values.slice(0, -1)), 'invalid-witness', /has 7 values.*needs 8/],
    [
      'a value plus r',
      wtnsOf(values.with(3, values[3] + curve.Fr.order)),
      'invalid-file',
      /below the order/,
    ],
    ['no constant', wtnsOf(values.with(0, 0n)), 'invalid-witness', /constant 1/],
  ])('%s', (_, file, code, pattern) =>
    expectRejection(() => prover.proveVartime(file), code, pattern),
  );

  test('a cut at any byte', async () => {
    for (let length = 1; length < wtns.length; length++) {
      await expectRejection(
        () => prover.proveVartime(wtns.subarray(0, length)),
        'invalid-file',
        /cut short/,
      );
    }
  });
});
