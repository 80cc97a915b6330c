/** Groth16 on the Semaphore circuit, against snarkjs, which starts a worker for every core. */
import { readFileSync } from 'node:fs';
import { load } from 'pairlight/bn254';
import { groth16, type Groth16Key } from 'pairlight/groth16';
import { loadProver, type ProverResult } from 'pairlight/groth16/prover';
import { createPool } from 'pairlight/pool';
import { ensure, type Row } from '../big-jobs/rows.ts';
import { requirePeer } from '../large-peers.ts';
import { semaphoreFile, semaphoreWitness } from './semaphore.ts';

interface Snarkjs {
  readonly groth16: {
    prove(zkey: Uint8Array, witness: Uint8Array): Promise<ProverResult>;
    verify(key: Groth16Key, publicSignals: string[], proof: object): Promise<boolean>;
  };
}

const BATCH = 64;

const snarkjs = (): Snarkjs['groth16'] => (requirePeer('snarkjs') as Snarkjs).groth16;
const readKey = (): Groth16Key =>
  JSON.parse(readFileSync(semaphoreFile('json'), 'utf8')) as Groth16Key;
const readZkey = (): Uint8Array => new Uint8Array(readFileSync(semaphoreFile('zkey')));

const verify: Row = async () => {
  const [curve, key, peer] = [await load(), readKey(), snarkjs()];
  const { proof, publicSignals } = await peer.prove(readZkey(), await semaphoreWitness());
  const verifier = groth16(curve).verifier(key);
  const ways = {
    'key prepared': () => verifier.verify(publicSignals, proof),
    'key read each time': () => groth16(curve).verifier(key).verify(publicSignals, proof),
    snarkjs: () => peer.verify(key, publicSignals, proof),
  };
  for (const way of Object.values(ways)) ensure(await way());
  return ways;
};

const verifyBatch: Row = async () => {
  const [curve, witness] = [await load(), await semaphoreWitness()];
  const [prover, verifier] = [
    await loadProver(curve, readZkey()),
    groth16(curve).verifier(readKey()),
  ];
  const claims = Array<ProverResult>(BATCH).fill(await prover.proveVartime(witness));
  const ways = {
    [`a batch of ${BATCH}`]: () => verifier.verifyBatch(claims),
    'one at a time': () =>
      claims.every((claim) => verifier.verify(claim.publicSignals, claim.proof)),
  };
  for (const way of Object.values(ways)) ensure(way());
  return ways;
};

/** Both start from the bytes of the two files, and both keep their workers between proofs. */
const prove: Row = async () => {
  const [curve, pool, peer] = [await load(), await createPool(), snarkjs()];
  const [zkey, witness] = [readZkey(), await semaphoreWitness()];
  const loaded = await loadProver(curve, zkey, { pool });
  const ways = {
    'from the file': async () => (await loadProver(curve, zkey, { pool })).proveVartime(witness),
    'key loaded': () => loaded.proveVartime(witness),
    'from the file, no pool': async () => (await loadProver(curve, zkey)).proveVartime(witness),
    snarkjs: () => peer.prove(zkey, witness),
  };
  for (const way of Object.values(ways)) {
    const { proof, publicSignals } = await way();
    ensure(await peer.verify(readKey(), publicSignals, proof));
  }
  return ways;
};

export const GROTH16_ROWS: Record<string, Row> = {
  'groth16-verify': verify,
  'groth16-batch': verifyBatch,
  'groth16-prove': prove,
};
