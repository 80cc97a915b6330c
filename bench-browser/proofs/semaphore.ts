/** The Semaphore circuit for trees of depth 20: its published key, and a witness for it. */
import { readFileSync } from 'node:fs';
import { peerFile, requirePeer } from '../large-peers.ts';

interface CircomRuntime {
  WitnessCalculatorBuilder(
    wasm: Uint8Array,
  ): Promise<{ calculateWTNSBin(inputs: object): Promise<Uint8Array> }>;
}

const DEPTH = 20;

export const semaphoreFile = (extension: 'zkey' | 'wasm' | 'json'): string =>
  peerFile(`@zk-kit/semaphore-artifacts/semaphore-${DEPTH}.${extension}`);

/** The circuit computes the root from the path, so any path gives a valid witness. */
const INPUTS = {
  secret: 3n ** 150n,
  merkleProofLength: DEPTH,
  merkleProofIndex: 0x5a5a5,
  merkleProofSiblings: Array.from({ length: DEPTH }, (_, i) => 3n ** 155n + BigInt(i)),
  message: 5n ** 100n,
  scope: 7n ** 80n,
};

export async function semaphoreWitness(): Promise<Uint8Array> {
  const runtime = requirePeer('circom_runtime') as CircomRuntime;
  const calculator = await runtime.WitnessCalculatorBuilder(readFileSync(semaphoreFile('wasm')));
  return calculator.calculateWTNSBin(INPUTS);
}
