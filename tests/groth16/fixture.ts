/** The toy circuit of the benchmark, on each curve and engine, with a prover and a verifier for it. */
import { load as loadBls12381 } from 'pairlight/bls12-381';
import { load as loadBn254 } from 'pairlight/bn254';
import { groth16 } from 'pairlight/groth16';
import { loadProver } from 'pairlight/groth16/prover';
import { loadVectors } from 'pairlight/vectors';
import {
  keySections,
  toyWitness,
  witnessSections,
  writeSections,
} from '../../bench-browser/cases/toy-circuit.ts';

export const LOADERS = { bn254: loadBn254, 'bls12-381': loadBls12381 };

/** `size` is the number of rows, a power of two from 4 up. */
export async function toyCircuit(name = 'bn254', { engine = 'wasm', size = 8 } = {}) {
  const curve = await LOADERS[name]({ engine });
  const vectors = await loadVectors(curve);
  const sections = keySections(curve, vectors, size);
  const zkey = writeSections('zkey', sections);
  const wtnsOf = (values) => writeSections('wtns', witnessSections(curve, values));
  const values = toyWitness(curve, size, 3n ** 150n);
  const prover = await loadProver(curve, zkey);
  const [key, wtns] = [prover.verificationKey(), wtnsOf(values)];
  return {
    ...{ curve, vectors, size, sections, zkey, values, wtns, wtnsOf, prover, key },
    verifier: groth16(curve).verifier(key),
    claim: await prover.proveVartime(wtns),
    /** A proof for the chain that starts from `first`. */
    prove: (first) => prover.proveVartime(wtnsOf(toyWitness(curve, size, first))),
  };
}
