/**
 * The program for Groth16, KZG and the EVM's precompiles that every server runtime runs. It is apart
 * from scenario.js because it needs a proving key and a trusted setup.
 */
import { load } from 'pairlight/bls12-381';
import { loadPrecompiles } from 'pairlight/evm';
import { groth16 } from 'pairlight/groth16';
import { loadProver } from 'pairlight/groth16/prover';
import { kzgVerifier, loadKzg } from 'pairlight/kzg';
import { loadVectors } from 'pairlight/vectors';

async function prove(curve, module, { zkey, witness }) {
  const prover = await loadProver(curve, Uint8Array.from(zkey), { module });
  const { publicSignals, proof } = await prover.proveVartime(Uint8Array.from(witness));
  const { verify } = groth16(curve).verifier(prover.verificationKey());
  return { publicSignals, verdicts: [verify(publicSignals, proof), verify(['1'], proof)] };
}

async function commit(curve, module, { trustedSetup, blob }) {
  const kzg = await loadKzg(curve, trustedSetup, { module });
  const commitment = kzg.blobToKzgCommitment(blob);
  const proof = kzg.computeBlobKzgProof(blob, commitment);
  const { verifyBlobKzgProof } = kzgVerifier(curve);
  const verdicts = [proof, commitment].map((point) => verifyBlobKzgProof(blob, commitment, point));
  return { commitment, proof, verdicts };
}

async function callPrecompiles(modules, { mul, msmG1 }) {
  const { bls, bn254 } = await loadPrecompiles({ modules });
  return [bn254.mul(mul).join(), bls.msmG1(msmG1).join()];
}

/** `modules` holds precompiled wasm modules by name, for a host that cannot compile at run time. */
export async function proofs(inputs, modules = {}) {
  const curve = await load({ module: modules['bls12-381'] });
  const module = modules['vectors-bls12-381'];
  return {
    engines: [curve.engine, (await loadVectors(curve, { module })).engine],
    groth16: await prove(curve, module, inputs),
    kzg: await commit(curve, module, inputs),
    precompiles: await callPrecompiles(modules, inputs),
  };
}
