/**
 * Each precompile against mcl-wasm, from bytes to bytes. On BLS12-381 mcl runs through ethereumjs's
 * own adapter. ethereumjs has none for bn254, so that one is here.
 */
import { equalBytes } from '@noble/curves/utils.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import * as mcl from 'mcl-wasm';
import { load as loadBls12381 } from 'pairlight/bls12-381';
import { load as loadBn254 } from 'pairlight/bn254';
import { type BlsPrecompiles, type Bn254Precompiles, loadPrecompiles } from 'pairlight/evm';
import { ensure, type Row } from '../big-jobs/rows.ts';
import { blsInputs, bn254Inputs } from '../cases/precompile-inputs.ts';
import { requirePeer } from '../large-peers.ts';

type Call = (input: Uint8Array) => Uint8Array;

/** `setStr` tests the curve, and the subgroup of G2. The inputs that are timed hold no identity. */
async function mclOnBn254(): Promise<Record<keyof Bn254Precompiles, Call>> {
  await mcl.init(mcl.BN_SNARK1);
  mcl.verifyOrderG1(false); // Every point of the curve is in G1.
  mcl.verifyOrderG2(true);
  function read<P extends mcl.G1 | mcl.G2>(point: P, input: Uint8Array, words: number[]): P {
    const texts = words.map((i) => bytesToHex(input.subarray(32 * i, 32 * (i + 1))));
    point.setStr(`1 ${texts.join(' ')}`, 16);
    return point;
  }
  function write(point: mcl.G1): Uint8Array {
    const [, x, y] = point.getStr(16).split(' ');
    return hexToBytes(x.padStart(64, '0') + y.padStart(64, '0'));
  }
  return {
    add: (input) =>
      write(mcl.add(read(new mcl.G1(), input, [0, 1]), read(new mcl.G1(), input, [2, 3]))),
    mul(input) {
      const scalar = new mcl.Fr();
      scalar.setBigEndianMod(input.subarray(64, 96));
      return write(mcl.mul(read(new mcl.G1(), input, [0, 1]), scalar));
    },
    pairing(input) {
      const loops = Array.from({ length: input.length / 192 }, (_, i) => {
        const pair = input.subarray(192 * i);
        return mcl.millerLoop(
          read(new mcl.G1(), pair, [0, 1]),
          read(new mcl.G2(), pair, [3, 2, 5, 4]),
        );
      });
      const isOne = mcl.finalExp(loops.reduce((a, b) => mcl.mul(a, b))).isOne();
      return new Uint8Array(32).fill(Number(isOne), 31);
    },
  };
}

async function mclOnBls12381(): Promise<Record<keyof BlsPrecompiles, Call>> {
  await mcl.init(mcl.BLS12_381);
  const { MCLBLS } = requirePeer('@ethereumjs/evm') as {
    MCLBLS: new (library: typeof mcl) => Record<keyof BlsPrecompiles, Call> & { init(): void };
  };
  const adapter = new MCLBLS(mcl);
  adapter.init();
  return adapter;
}

function compare(
  ours: Call,
  theirs: Call,
  inputs: readonly Uint8Array[],
): Awaited<ReturnType<Row>> {
  ensure(inputs.every((input) => equalBytes(ours(input), theirs(input))));
  return {
    pairlight: (call) => ours(inputs[call % inputs.length]),
    'mcl-wasm': (call) => theirs(inputs[call % inputs.length]),
  };
}

const onBn254 =
  (name: keyof Bn254Precompiles, count?: number): Row =>
  async () => {
    const [{ bn254 }, peer] = [await loadPrecompiles(), await mclOnBn254()];
    return compare(bn254[name], peer[name], bn254Inputs(await loadBn254(), name, count));
  };

const onBls12381 =
  (name: keyof BlsPrecompiles, count?: number): Row =>
  async () => {
    const [{ bls }, peer] = [await loadPrecompiles(), await mclOnBls12381()];
    const inputs = blsInputs(await loadBls12381(), name, count);
    return compare(bls[name], (input) => peer[name](input), inputs);
  };

/** A number is how many terms or pairs the input has. */
export const PRECOMPILE_ROWS: Record<string, Row> = {
  'bn254-add': onBn254('add'),
  'bn254-mul': onBn254('mul'),
  'bn254-pairing-2': onBn254('pairing', 2),
  'bn254-pairing-4': onBn254('pairing', 4),
  'bls-add-g1': onBls12381('addG1'),
  'bls-add-g2': onBls12381('addG2'),
  'bls-msm-g1-1': onBls12381('msmG1', 1),
  'bls-msm-g1-128': onBls12381('msmG1', 128),
  'bls-msm-g2-1': onBls12381('msmG2', 1),
  'bls-msm-g2-128': onBls12381('msmG2', 128),
  'bls-pairing-2': onBls12381('pairingCheck', 2),
  'bls-map-g1': onBls12381('mapFPtoG1'),
  'bls-map-g2': onBls12381('mapFP2toG2'),
};
