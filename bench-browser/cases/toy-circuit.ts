/**
 * A small circuit with its .zkey and .wtns files, for the benchmark and the tests. Its setup's
 * secrets are public, so its proofs are worth nothing.
 *
 * The circuit is a chain: row j says that x[j]·(x[j] + j + 1) = x[j + 1], and the last x is the one
 * public signal. The variables are 1, that signal, and then the other x.
 */
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { numberToBytesLE } from '@noble/curves/utils.js';
import type { PairingCurve, PointGroupName, Scalar } from 'pairlight';
import type { ScalarVector, Vectors } from 'pairlight/vectors';
import { integers } from './inputs.ts';

/** A file's sections, by id. */
export type Sections = (readonly [id: number, body: Uint8Array])[];

/** Rows that repeat the constant and the signal, which snarkjs adds after the circuit's own. */
const PUBLIC_ROWS = 2;

const MODULI: Record<string, bigint> = {
  bn254: 0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47n,
  'bls12-381':
    0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaabn,
};

const le = (value: number | bigint, bytes = 4): Uint8Array => numberToBytesLE(value, bytes);

/** Concatenates a list, which may be too long to spread as arguments. */
function joined(parts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}

export function writeSections(magic: 'zkey' | 'wtns', sections: Sections): Uint8Array {
  const header = [utf8ToBytes(magic), le(magic === 'zkey' ? 1 : 2), le(sections.length)];
  const bodies = sections.flatMap(([id, body]) => [le(id), le(body.length, 8), body]);
  return joined([...header, ...bodies]);
}

type Entry = readonly [row: number, variable: number, value: bigint];

/** The entries of the left, right and output matrices, for a chain of `steps` rows. */
function matricesOf(steps: number): Entry[][] {
  const rows = Array.from({ length: steps }, (_, j) => j);
  const x = (j: number): number => (j === steps ? 1 : j + 2);
  return [
    [...rows.map((j): Entry => [j, x(j), 1n]), [steps, 0, 1n], [steps + 1, 1, 1n]],
    rows.flatMap((j): Entry[] => [
      [j, x(j), 1n],
      [j, 0, BigInt(j + 1)],
    ]),
    rows.map((j): Entry => [j, x(j + 1), 1n]),
  ];
}

/** The values of the variables, when the chain starts from `first`. `size` is the domain's. */
export function toyWitness({ Fr }: PairingCurve, size: number, first: bigint): bigint[] {
  const chain = [first];
  for (let j = 0; j < size - PUBLIC_ROWS; j++) {
    chain.push((chain[j] * (chain[j] + BigInt(j + 1))) % Fr.order);
  }
  return [1n, ...chain.slice(-1), ...chain.slice(0, -1)];
}

export const witnessSections = ({ Fr }: PairingCurve, values: readonly bigint[]): Sections => [
  [1, joined([le(32), le(Fr.order, 32), le(values.length)])],
  [2, joined(values.map((value) => le(value, 32)))],
];

/** Each scalar times the generator, as snarkjs stores a point. */
function writePoints(
  curve: PairingCurve,
  group: PointGroupName,
  logs: Iterable<Scalar>,
): Uint8Array {
  const [width, table] = [curve.G1.byteLength, curve[group].generator.precompute()];
  const toMontgomery = (c: bigint): Uint8Array =>
    le((c << BigInt(8 * width)) % MODULI[curve.name], width);
  return joined(
    [...logs].flatMap((log) => {
      const { x, y } = table.mul(log).toAffine();
      return [x, y].flat().map(toMontgomery);
    }),
  );
}

/** The proving key for a domain of `size` rows. `isForgeable` makes δ equal to γ. */
export function keySections(
  curve: PairingCurve,
  vectors: Vectors,
  size: number,
  isForgeable = false,
): Sections {
  const { Fr, G1 } = curve;
  const { scalars } = vectors;
  const [alpha, beta, gamma, fresh, tau] = integers(Fr.order, 'setup', 5).map((k) => Fr.from(k));
  const delta = isForgeable ? gamma : fresh;
  const lagrangeAtTau = (length: number): ScalarVector =>
    scalars.powers(tau, length).intt({ root: vectors.rootOfUnity(length, { generator: 5n }) });

  const matrices = matricesOf(size - PUBLIC_ROWS);
  const [u, v, o] = matrices.map((entries) =>
    lagrangeAtTau(size)
      .gather(entries.map(([row]) => row))
      .mul(scalars(entries.map(([, , value]) => value)))
      .scatter(
        entries.map(([, variable]) => variable),
        size,
      ),
  );
  const mixed = u.scale(beta).add(v.scale(alpha)).add(o);
  const odd = lagrangeAtTau(2 * size).gather(Array.from({ length: size }, (_, j) => 2 * j + 1));
  const entries = matrices
    .slice(0, 2)
    .flatMap((list, matrix) =>
      list.map(([row, variable, value]) =>
        joined([le(matrix), le(row), le(variable), le((value << 512n) % Fr.order, 32)]),
      ),
    );
  const header = [
    ...[le(G1.byteLength), le(MODULI[curve.name], G1.byteLength), le(32), le(Fr.order, 32)],
    ...[le(size), le(1), le(size)],
    writePoints(curve, 'G1', [alpha, beta]),
    writePoints(curve, 'G2', [beta, gamma]),
    writePoints(curve, 'G1', [delta]),
    writePoints(curve, 'G2', [delta]),
  ];
  return [
    [1, le(1)],
    [2, joined(header)],
    [3, writePoints(curve, 'G1', mixed.slice(0, PUBLIC_ROWS).scale(gamma.inv()))],
    [4, joined([le(entries.length), ...entries])],
    [5, writePoints(curve, 'G1', u)],
    [6, writePoints(curve, 'G1', v)],
    [7, writePoints(curve, 'G2', v)],
    [8, writePoints(curve, 'G1', mixed.slice(PUBLIC_ROWS).scale(delta.inv()))],
    [9, writePoints(curve, 'G1', odd.scale(delta.inv()))],
  ];
}
