/** Proofs and keys go both ways between pairlight and snarkjs, on the published Semaphore circuit too. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from 'pairlight/bn254';
import { groth16 } from 'pairlight/groth16';
import { loadProver } from 'pairlight/groth16/prover';
import { createPool } from 'pairlight/pool';
import { expect, onTestFinished, test } from 'vitest';
import { requirePeer } from '../../bench-browser/large-peers.ts';
import { semaphoreFile, semaphoreWitness } from '../../bench-browser/proofs/semaphore.ts';
import { claimedBy } from '../docs/claims.ts';
import { modulesOf } from '../docs/blocks.ts';
import { installPackages } from '../docs/project.ts';
import { brokenPromises } from '../docs/run.ts';
import { toyCircuit } from './fixture.ts';

const snarkjs = requirePeer('snarkjs');

/** Runs the example of docs/schemes/groth16.md beside these JSON files. */
async function expectExampleToRun(files) {
  const folder = mkdtempSync(join(tmpdir(), 'pairlight-groth16-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  installPackages(folder);
  const [example] = modulesOf(await claimedBy('tests/groth16/snarkjs.test.ts'));
  writeFileSync(join(folder, example.file), example.code);
  for (const [name, json] of Object.entries(files)) {
    writeFileSync(join(folder, `${name}.json`), JSON.stringify(json));
  }
  expect(await brokenPromises(example, folder)).toEqual([]);
}

test('Semaphore', async () => {
  const [curve, pool, witness] = [await load(), await createPool(), await semaphoreWitness()];
  const [zkey, keyText] = [
    readFileSync(semaphoreFile('zkey')),
    readFileSync(semaphoreFile('json'), 'utf8'),
  ];
  const prover = await loadProver(curve, zkey, { pool });
  const { proof, publicSignals } = await prover.proveVartime(witness);
  const key = JSON.parse(keyText);
  expect(await snarkjs.groth16.verify(key, publicSignals, proof)).toBe(true);
  expect(await snarkjs.groth16.verify(key, publicSignals.with(0, '1'), proof)).toBe(false);
  expect(prover.verificationKey()).toEqual(await snarkjs.zKey.exportVerificationKey(zkey));

  const theirs = await snarkjs.groth16.prove(zkey, witness);
  expect(theirs.publicSignals).toEqual(publicSignals);
  expect(groth16(curve).verifier(keyText).verify(publicSignals, theirs.proof)).toBe(true);
  await expectExampleToRun({ verification_key: key, public: publicSignals, proof: theirs.proof });

  const calldata = JSON.parse(
    `[${await snarkjs.groth16.exportSolidityCallData(proof, publicSignals)}]`,
  );
  const inBigInts = (value) => (Array.isArray(value) ? value.map(inBigInts) : BigInt(value));
  expect(groth16(curve).solidityCalldata(publicSignals, proof)).toEqual(inBigInts(calldata));
});

test.each(['bn254', 'bls12-381'])('the toy circuit on %s', async (name) => {
  const { zkey, wtns, key, claim, verifier } = await toyCircuit(name, { size: 64 });
  expect(await snarkjs.groth16.verify(key, claim.publicSignals, claim.proof)).toBe(true);
  expect(verifier.verifyBatch([await snarkjs.groth16.prove(zkey, wtns), claim])).toBe(true);
});

// Above 2^14 terms a sum has several slices, and above 2^16 entries the matrices have several chunks.
test('a circuit of 2^15 rows, with no pool', async () => {
  const { key, claim } = await toyCircuit('bn254', { size: 2 ** 15 });
  expect(await snarkjs.groth16.verify(key, claim.publicSignals, claim.proof)).toBe(true);
});
