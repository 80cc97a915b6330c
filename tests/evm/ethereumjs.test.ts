/** The precompiles and KZG inside a real @ethereumjs/evm, with a spy to show that ours was called. */
import { createHash } from 'node:crypto';
import { load } from 'pairlight/bls12-381';
import { load as loadBn254 } from 'pairlight/bn254';
import { loadPrecompiles } from 'pairlight/evm';
import { groth16 } from 'pairlight/groth16';
import { kzgVerifier } from 'pairlight/kzg';
import { beforeEach, expect, test, vi } from 'vitest';
import { blsInputs, bn254Inputs, pointHex } from '../../bench-browser/cases/precompile-inputs.ts';
import { requirePeer } from '../../bench-browser/large-peers.ts';
import { readPoint } from '../../src-ts/protocols/groth16/json.ts';
import { toyCircuit } from '../groth16/fixture.ts';
import { hex } from '../protocols/support.ts';
import { testVectors } from '../support/vectors.ts';
import { PRECOMPILE_FILES } from '../vectors/precompile-files.ts';

const { Common, Hardfork, Mainnet } = requirePeer('@ethereumjs/common');
const { createEVM, EVM, EVMMockBlockchain } = requirePeer('@ethereumjs/evm');
const { SimpleStateManager } = requirePeer('@ethereumjs/statemanager');
const { createAddressFromBigInt } = requirePeer('@ethereumjs/util');

const GAS = 10n ** 8n;
const curves = { bls: await load(), bn254: await loadBn254() };
const watched = (object) =>
  Object.fromEntries(Object.entries(object).map(([name, call]) => [name, vi.fn(call)]));
const { bls, bn254 } = await loadPrecompiles();
const spies = { bls: watched(bls), bn254: watched(bn254) };
const kzg = watched(kzgVerifier(curves.bls));
beforeEach(() => vi.clearAllMocks());

const common = new Common({ chain: Mainnet, hardfork: Hardfork.Prague, customCrypto: { kzg } });
const evm = new EVM({
  common,
  stateManager: new SimpleStateManager(),
  blockchain: new EVMMockBlockchain(),
  ...spies,
});
const withDefaults = await createEVM({ common });

/** The output in hex, or null if the call failed and used all its gas. */
async function call(address, input, machine = evm) {
  const to = createAddressFromBigInt(BigInt(address));
  const { execResult } = await machine.runCall({
    to,
    data: Buffer.from(input, 'hex'),
    gasLimit: GAS,
  });
  if (!execResult.exceptionError) return hex(execResult.returnValue);
  expect(execResult.executionGasUsed).toBe(GAS);
  return null;
}

const byMethod = new Map(PRECOMPILE_FILES.map((file) => [`${file.curve}.${file.method}`, file]));

test.each([...byMethod])(
  "%s is called, and agrees with the EVM's default",
  async (_, { curve, method, address }) => {
    const input = hex((curve === 'bls' ? blsInputs : bn254Inputs)(curves[curve], method)[0]);
    const output = await call(address, input);
    expect(spies[curve][method]).toHaveBeenCalledOnce();
    expect(output).not.toBeNull();
    expect(output).toBe(await call(address, input, withDefaults));
  },
);

for (const { path, curve, method, address } of PRECOMPILE_FILES) {
  testVectors(path, async ({ Input, Expected = null, ExpectedError }) => {
    expect(await call(address, Input)).toBe(ExpectedError ? null : Expected);
    // The EVM refuses a wrong length or padding by itself.
    if (!/length|top bytes/.test(ExpectedError))
      expect(spies[curve][method]).toHaveBeenCalledOnce();
  });
}

// docs/guides/evm.md warns of this. When the test fails, the warning can go.
test('createEVM still ignores the bn254 option', async () => {
  expect(await call(0x06, '', await createEVM({ common, ...spies }))).toBe('00'.repeat(64));
  expect(spies.bn254.add).not.toHaveBeenCalled();
});

test('point evaluation runs on kzgVerifier', async () => {
  // The constant polynomial 5 has the commitment 5·g1, and the identity as its proof at any point.
  const { G1, Fr } = curves.bls;
  const commitment = G1.generator.mul(5n).toBytes();
  const hash = `01${createHash('sha256').update(commitment).digest('hex').slice(2)}`;
  const inputFor = (y) =>
    hash + Fr.from(9n).toHex() + Fr.from(y).toHex() + hex(commitment) + G1.identity.toHex();
  expect(await call(0x0a, inputFor(5n))).toBe(Fr.from(4096n).toHex() + Fr.order.toString(16));
  expect(await call(0x0a, inputFor(6n))).toBeNull();
  expect(kzg.verifyProof).toHaveBeenCalledTimes(2);
});

test("Solidity calldata passes the pairing check that a verifier's contract makes", async () => {
  const { curve, key, claim } = await toyCircuit('bn254');
  const [a, b, c, signals] = groth16(curve).solidityCalldata(claim.publicSignals, claim.proof);
  const words = (values) =>
    values
      .flat()
      .map((value) => value.toString(16).padStart(64, '0'))
      .join('');
  const [alpha, ...IC] = [key.vk_alpha_1, ...key.IC].map((point) =>
    readPoint(curve.G1, point, 'G1'),
  );
  const [beta, gamma, delta] = ['beta', 'gamma', 'delta'].map((name) =>
    pointHex(readPoint(curve.G2, key[`vk_${name}_2`], name).neg()),
  );
  const X = curve.G1.msm(IC, [1n, ...signals]);
  const input =
    words(a) + words(b) + pointHex(alpha) + beta + pointHex(X) + gamma + words(c) + delta;
  expect(await call(0x08, input, withDefaults)).toBe(words([1n]));
});
