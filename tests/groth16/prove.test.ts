/** The Groth16 prover at work: on a pool and without one, with progress, cancelling and bad witnesses. */
import { loadProver } from 'pairlight/groth16/prover';
import { createPool } from 'pairlight/pool';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { keySections, toyWitness, writeSections } from '../../bench-browser/cases/toy-circuit.ts';
import { spyOnAll, stickRandomness } from '../protocols/support.ts';
import { expectRejection } from '../support/refusal.ts';
import { toyCircuit } from './fixture.ts';

const circuit = await toyCircuit('bn254', { size: 256 });
const { curve, zkey, wtns, wtnsOf, values, verifier } = circuit;
const pool = await createPool({ threads: 2 });
afterAll(() => pool.close());

const pause = () => new Promise((resolve) => setTimeout(resolve, 200));

describe.each([
  ['on the calling thread', {}],
  ['on a pool', { pool }],
  ['on the JS engine and a pool', { pool, engine: 'js' }],
])('%s', async (_, options) => {
  const prover = await loadProver(curve, zkey, options);

  test('makes overlapping proofs, which all verify and all differ', async () => {
    const claims = await Promise.all(
      [wtns, wtns.slice().buffer].map((file) => prover.proveVartime(file)),
    );
    expect(verifier.verifyBatch(claims)).toBe(true);
    for (const name of ['pi_a', 'pi_b', 'pi_c']) {
      expect(claims[0].proof[name]).not.toEqual(claims[1].proof[name]);
    }
  });

  test('reports progress that only grows, up to its total', async () => {
    const reports = [];
    await prover.proveVartime(wtns, { onProgress: (progress) => reports.push(progress) });
    const done = reports.map((report) => report.done);
    expect(new Set(done).size).toBeGreaterThanOrEqual(10);
    expect(done).toEqual(done.toSorted((a, b) => a - b));
    expect(new Set(reports.map(({ total }) => total))).toEqual(new Set([done.at(-1)]));
  });

  test.each(['before it starts', 'at its first report', 'at its last report'])(
    'is cancelled %s',
    async (when) => {
      const controller = new AbortController();
      if (when === 'before it starts') controller.abort();
      const onProgress = vi.fn(({ done, total }) => {
        if (when === 'at its first report' || done === total) controller.abort();
      });
      const proving = prover.proveVartime(wtns, { signal: controller.signal, onProgress });
      await expectRejection(() => proving, 'cancelled');
      const { length } = onProgress.mock.calls;
      await pause();
      expect(onProgress).toHaveBeenCalledTimes(length);
      expect(verifier.verifyBatch([await prover.proveVartime(wtns)])).toBe(true);
    },
  );

  test('rejects with what onProgress throws, and then calls it no more', async () => {
    const failure = new RangeError('from the caller');
    const onProgress = vi.fn(() => {
      throw failure;
    });
    await expect(prover.proveVartime(wtns, { onProgress })).rejects.toBe(failure);
    await pause();
    expect(onProgress).toHaveBeenCalledOnce();
  });

  test('returns no proof of a wrong witness', async () => {
    for (const i of [1, 2, values.length - 1]) {
      const wrong = wtnsOf(values.with(i, values[i] ^ 1n));
      await expectRejection(
        () => prover.proveVartime(wrong),
        'invalid-witness',
        /breaks a constraint/,
      );
    }
  });
});

test('keeps nothing of the files, which may be wiped as soon as they are read', async () => {
  const [keyCopy, witnessCopy] = [zkey.slice(), wtns.slice()];
  const prover = await loadProver(curve, keyCopy);
  keyCopy.fill(0);
  const proving = prover.proveVartime(witnessCopy);
  expect(witnessCopy).toEqual(wtns);
  witnessCopy.fill(0);
  expect(verifier.verifyBatch([await proving])).toBe(true);
});

test('a stuck generator still blinds two witnesses differently, and never in variable time', async () => {
  const [msm, msmVartime] = [vi.fn(curve.G1.msm), vi.fn(curve.G1.msmVartime)];
  const prover = await loadProver({ ...curve, G1: { ...curve.G1, msm, msmVartime } }, zkey);
  stickRandomness(0);
  const mulVartime = spyOnAll(curve.G1.generator, 'mulVartime');
  const toBigInt = spyOnAll(curve.Fr.from(1n), 'toBigInt');
  const witnesses = [1n, 2n].map((first) => toyWitness(curve, circuit.size, first));
  for (const witness of witnesses) await prover.proveVartime(wtnsOf(witness));

  const blinding = msm.mock.calls.flatMap(([, scalars]) => scalars);
  expect(new Set(blinding.map((scalar) => scalar.toHex())).size).toBe(4);
  // The only other sum on single points is the verifier's, of the public signal.
  expect(msmVartime.mock.calls.map(([, scalars]) => scalars)).toEqual(
    witnesses.map(([, signal]) => [signal]),
  );
  expect(mulVartime).not.toHaveBeenCalled();
  expect(toBigInt).not.toHaveBeenCalled();
});

test('refuses a key whose proofs can be forged, unless told', async () => {
  const weak = writeSections('zkey', keySections(curve, circuit.vectors, 256, true));
  await expectRejection(() => loadProver(curve, weak), 'invalid-key', /forge/);
  const prover = await loadProver(curve, weak, { unsafeAllowForgeableKey: true });
  expect((await prover.proveVartime(wtns)).publicSignals).toEqual([String(values[1])]);
});

test('refuses a pool that was not awaited, or is closed', async () => {
  const starting = createPool({ threads: 1 });
  await expectRejection(
    () => loadProver(curve, zkey, { pool: starting }),
    'invalid-type',
    /await createPool/,
  );
  const prover = await loadProver(curve, zkey, { pool: await starting });
  await (await starting).close();
  await expectRejection(() => prover.proveVartime(wtns), 'invalid-state', /closed/);
});
