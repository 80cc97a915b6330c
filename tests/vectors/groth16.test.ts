/** Groth16 against keys, witnesses and proofs that snarkjs made. */
import { groth16 } from 'pairlight/groth16';
import { loadProver } from 'pairlight/groth16/prover';
import { expect, test, vi } from 'vitest';
import { hedgedNonces } from '../../src-ts/protocols/shared/randomness.ts';
import { describeSubjects } from '../support/subjects.ts';
import { describeVectorFolder } from '../support/vectors.ts';

vi.mock('../../src-ts/protocols/shared/randomness.ts', { spy: true });

describeSubjects(
  ({ curve, name }) =>
    describeVectorFolder(`groth16/${name}`, (read) => {
      const verifierOf = (circuit) => groth16(curve).verifier(read(`${circuit}/key.json`));

      test.each(['multiply', 'no-public', 'mixed'])('%s', async (circuit) => {
        const [key, publicSignals, proof, fixed] = ['key', 'signals', 'proof', 'fixed'].map(
          (file) => read(`${circuit}/${file}.json`),
        );
        const [verifier, witness] = [verifierOf(circuit), read(`${circuit}/witness.wtns`)];
        expect(verifier.verify(publicSignals, proof)).toBe(true);

        const prover = await loadProver(curve, read(`${circuit}/circuit.zkey`));
        expect(prover.verificationKey()).toEqual(key);
        expect(verifier.verify(publicSignals, (await prover.proveVartime(witness)).proof)).toBe(
          true,
        );

        hedgedNonces.mockReturnValueOnce(
          [fixed.rho, fixed.sigma].map((k) => curve.Fr.from(BigInt(k))),
        );
        expect(await prover.proveVartime(witness)).toEqual({ proof: fixed.proof, publicSignals });
      });

      test.each(read('altered.json').cases)(
        '$circuit: $name',
        ({ circuit, signals, proof, valid }) => {
          const verifier = verifierOf(circuit);
          const good = {
            publicSignals: read(`${circuit}/signals.json`),
            proof: read(`${circuit}/proof.json`),
          };
          expect(verifier.verify(signals, proof)).toBe(valid);
          expect(verifier.verifyBatch([good, { publicSignals: signals, proof }])).toBe(valid);
        },
      );
    }),
  ['bn254', 'bls12-381'],
);
