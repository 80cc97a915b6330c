/** Decodes the parts of a .zkey file into vectors, which share no memory with the file. */
import { allocating } from '../../../allocation.ts';
import type { G1Point, G2Point, PairingCurve, PointGroupName } from '../../../api/types.ts';
import type { PointOf, PointVector, ScalarVector, Vectors } from '../../../api/vectors/types.ts';
import { PairlightError } from '../../../errors.ts';
import { blamesInput, unlessMalformed } from '../../shared/malformed.ts';
import type { VerificationKey } from '../key.ts';
import { badFile, uint32At } from './sections.ts';
import { ENTRY_BYTES, ZKEY, type ZkeyCounts, type ZkeyLayout } from './zkey-layout.ts';

const SNARKJS = { format: 'snarkjs' } as const;
const SCALAR_BYTES = 32;

/** The points of one sum, less the identities, which are often half of them. */
export interface Query<G extends PointGroupName> {
  readonly points: PointVector<string, G>;
  /** For each point, the index of its scalar. */
  readonly indices: Uint32Array;
}

/** Some entries of the left and right matrices. The rows of the right one follow those of the left. */
export interface MatrixChunk {
  /** As in the file: each is its entry times 2^512. */
  readonly values: ScalarVector;
  readonly rows: Uint32Array;
  readonly variables: Uint32Array;
}

export interface ProvingKey extends ZkeyCounts {
  readonly verificationKey: VerificationKey;
  readonly beta1: G1Point;
  readonly delta1: G1Point;
  readonly matrices: readonly MatrixChunk[];
  readonly A: Query<'G1'>;
  readonly B1: Query<'G1'>;
  readonly B2: Query<'G2'>;
  /** The file's C and H, as one sum. Its scalars are the witness, followed by the quotient. */
  readonly C: Query<'G1'>;
}

/** Says in which part of the file `decode` found a fault. */
function within<T>(part: string, decode: () => T): T {
  try {
    return decode();
  } catch (cause) {
    if (!blamesInput(cause)) throw cause;
    const message = `The .zkey file is damaged in ${part}. ${cause.message}`;
    throw new PairlightError('invalid-file', message, { cause });
  }
}

/**
 * The points are checked to be on the curve. A subgroup test of each would take longer than a proof,
 * so only their sum gets one.
 */
function decodeQuery<G extends PointGroupName>(
  { points }: Vectors,
  group: G,
  [id, bytes]: readonly [number, Uint8Array],
  firstIndex = 0,
): Query<G> {
  const all = within(`section ${id}`, () => points.fromTrustedBytes(group, bytes, SNARKJS));
  const width = bytes.length / all.length;
  const positions = new Uint32Array(all.length);
  let count = 0;
  for (let i = 0; i < all.length; i++) {
    let at = i * width;
    while (at < (i + 1) * width && bytes[at] === 0) at++;
    if (at < (i + 1) * width) positions[count++] = i;
  }
  const kept = positions.subarray(0, count);
  return {
    points: count === all.length ? all : all.gather(kept),
    indices: kept.map((i) => firstIndex + i),
  };
}

/** One long sum takes an eighth less time than its two halves. */
function joinQueries(first: Query<'G1'>, second: Query<'G1'>): Query<'G1'> {
  const indices = new Uint32Array(first.indices.length + second.indices.length);
  indices.set(first.indices);
  indices.set(second.indices, first.indices.length);
  return { points: first.points.concat(second.points), indices };
}

function decodeEntries({ scalars }: Vectors, entries: Uint8Array, rowCount: number): MatrixChunk {
  const count = entries.length / ENTRY_BYTES;
  const [rows, variables] = [new Uint32Array(count), new Uint32Array(count)];
  const bytes = allocating(() => new Uint8Array(count * SCALAR_BYTES));
  for (let i = 0, at = 0; i < count; i++, at += ENTRY_BYTES) {
    rows[i] = uint32At(entries, at) * rowCount + uint32At(entries, at + 4);
    variables[i] = uint32At(entries, at + 8);
    // An entry ends with its scalar, which is copied backwards to make it big-endian.
    for (let j = 0; j < SCALAR_BYTES; j++) {
      bytes[i * SCALAR_BYTES + j] = entries[at + ENTRY_BYTES - 1 - j];
    }
  }
  const values = unlessMalformed(() => scalars.fromBytes(bytes));
  if (!values)
    throw badFile(ZKEY, 'is damaged in section 4: an entry is not below the group order');
  return { values, rows, variables };
}

/** Each chunk costs an addition over all the rows, so a chunk has at least that many entries. */
function decodeMatrices(vectors: Vectors, { entries, rowCount }: ZkeyLayout): MatrixChunk[] {
  const step = Math.max(2 ** 16, 2 * rowCount) * ENTRY_BYTES;
  return Array.from({ length: Math.ceil(entries.length / step) }, (_, i) =>
    decodeEntries(vectors, entries.subarray(i * step, (i + 1) * step), rowCount),
  );
}

const decodeHeaderPoint = <G extends PointGroupName>(
  { points }: Vectors,
  name: string,
  group: G,
  bytes: Uint8Array,
): PointOf<string, G> =>
  within(`its header, at ${name} in ${group}`, () => points.fromBytes(group, bytes, SNARKJS).at(0));

export const decodeVerificationKey = (vectors: Vectors, layout: ZkeyLayout): VerificationKey => ({
  alpha: decodeHeaderPoint(vectors, 'α', 'G1', layout.alpha),
  beta: decodeHeaderPoint(vectors, 'β', 'G2', layout.beta2),
  gamma: decodeHeaderPoint(vectors, 'γ', 'G2', layout.gamma),
  delta: decodeHeaderPoint(vectors, 'δ', 'G2', layout.delta2),
  IC: within('section 3', () => [...vectors.points.fromBytes('G1', layout.IC, SNARKJS)]),
});

/** Whether the two points are the same multiple of their generators. */
export const areCopies = (curve: PairingCurve, P: G1Point, Q: G2Point): boolean =>
  curve.pairingCheck([
    [P, curve.G2.generator],
    [curve.G1.generator.neg(), Q],
  ]);

export function decodeProvingKey(
  curve: PairingCurve,
  vectors: Vectors,
  layout: ZkeyLayout,
  verificationKey: VerificationKey,
): ProvingKey {
  const { variableCount, signalCount, rowCount } = layout;
  const beta1 = decodeHeaderPoint(vectors, 'β', 'G1', layout.beta1);
  const delta1 = decodeHeaderPoint(vectors, 'δ', 'G1', layout.delta1);
  // Zero knowledge rests on this. With δ not the identity in either group, a proof's A and B are
  // uniform, and the equation fixes its C. So a proof that verifies reveals nothing, under any key.
  if (!areCopies(curve, delta1, verificationKey.delta)) {
    throw badFile(ZKEY, 'is damaged or forged: its δ in G1 does not match its δ in G2');
  }
  return {
    ...{ variableCount, signalCount, rowCount, verificationKey, beta1, delta1 },
    matrices: decodeMatrices(vectors, layout),
    A: decodeQuery(vectors, 'G1', [5, layout.A]),
    B1: decodeQuery(vectors, 'G1', [6, layout.B1]),
    B2: decodeQuery(vectors, 'G2', [7, layout.B2]),
    C: joinQueries(
      decodeQuery(vectors, 'G1', [8, layout.C], signalCount + 1),
      decodeQuery(vectors, 'G1', [9, layout.H], variableCount),
    ),
  };
}
