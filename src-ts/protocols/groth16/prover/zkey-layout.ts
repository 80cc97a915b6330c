/**
 * Checks the structure of a .zkey file: its protocol, its curve, its counts, and the length of
 * every section. Only a file that passes has anything decoded, or any memory allocated for it.
 */
import { MAX_ITEMS, MAX_TERMS, requireAtMost } from '../../../api/limits.ts';
import type { PairingCurve } from '../../../api/types.ts';
import { PairlightError } from '../../../errors.ts';
import { badFile, type FileKind, hasPrime, indexSections, uint32At } from './sections.ts';

export const ZKEY: FileKind = {
  magic: 'zkey',
  version: 1,
  sections: ['protocol', 'header', 'IC', 'matrices', 'A', 'B in G1', 'B in G2', 'C', 'H'],
};

/** An entry of a matrix: four bytes each for the matrix, the row and the variable, then a scalar. */
export const ENTRY_BYTES = 44;

/** The most variables, and the most rows. A proof has vectors that hold two such lists. */
const MAX_COUNT = MAX_TERMS / 2;

/** The base field of each curve, by which a file names its curve. */
const BASE_FIELDS: Readonly<Record<string, { width: number; prime: bigint }>> = {
  bn254: { width: 32, prime: 0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47n },
  'bls12-381': {
    width: 48,
    prime:
      0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaabn,
  },
};

export interface ZkeyCounts {
  /** The length of a witness, which starts with the constant 1 and the public signals. */
  readonly variableCount: number;
  readonly signalCount: number;
  /** The size of the domain, a power of two. */
  readonly rowCount: number;
}

type PartName = 'alpha' | 'beta1' | 'beta2' | 'gamma' | 'delta1' | 'delta2';
type SectionName = 'IC' | 'entries' | 'A' | 'B1' | 'B2' | 'C' | 'H';

/** The counts, and a view of the file for each of its parts. */
export type ZkeyLayout = ZkeyCounts & Readonly<Record<PartName | SectionName, Uint8Array>>;

function checkProtocol(section: Uint8Array): void {
  const id = uint32At(section, 0);
  if (id === 1) return;
  const name = id === 2 ? 'PLONK' : id === 10 ? 'FFLONK' : 'another protocol';
  throw badFile(ZKEY, `is for ${name}, not Groth16`);
}

function checkCurve({ name }: PairingCurve, header: Uint8Array): void {
  const [meant] =
    Object.entries(BASE_FIELDS).find(([, { width, prime }]) => hasPrime(header, 0, width, prime)) ??
    [];
  if (meant === name) return;
  if (!meant) throw badFile(ZKEY, 'is damaged, or is for a curve other than bn254 and BLS12-381');
  throw new PairlightError(
    'mixed-curves',
    `The .zkey file is for ${meant}, not ${name}: load the curve from 'pairlight/${meant}'.`,
  );
}

function readCounts(bytes: Uint8Array): ZkeyCounts {
  const [variableCount, signalCount, rowCount] = [0, 4, 8].map((at) => uint32At(bytes, at));
  if (signalCount >= variableCount) {
    throw badFile(ZKEY, 'is damaged: it counts no more variables than public signals');
  }
  if (!Number.isInteger(Math.log2(rowCount))) {
    throw badFile(ZKEY, 'is damaged: the size of its domain is not a power of two');
  }
  requireAtMost(variableCount, MAX_COUNT, 'The .zkey file', 'variables');
  requireAtMost(signalCount, MAX_ITEMS - 1, 'The .zkey file', 'public signals');
  requireAtMost(
    rowCount,
    MAX_COUNT,
    'The .zkey file',
    'rows (its constraints, its public signals, and one more)',
  );
  return { variableCount, signalCount, rowCount };
}

function checkEntries(entries: Uint8Array, { rowCount, variableCount }: ZkeyCounts): void {
  for (let at = 0; at < entries.length; at += ENTRY_BYTES) {
    if (
      uint32At(entries, at) > 1 ||
      uint32At(entries, at + 4) >= rowCount ||
      uint32At(entries, at + 8) >= variableCount
    ) {
      throw badFile(ZKEY, `is damaged: entry ${at / ENTRY_BYTES} lies outside the matrices`);
    }
  }
}

export function readLayout(curve: PairingCurve, file: unknown): ZkeyLayout {
  const section = indexSections(ZKEY, file);
  checkProtocol(section(1, 4));
  checkCurve(curve, section(2));

  const { Fr, G1 } = curve;
  const [g1, g2] = [2 * G1.byteLength, 4 * G1.byteLength];
  const orderAt = 4 + G1.byteLength;
  let at = orderAt + 4 + Fr.byteLength;
  const header = section(2, at + 12 + 3 * g1 + 3 * g2);
  if (!hasPrime(header, orderAt, Fr.byteLength, Fr.order)) {
    throw badFile(ZKEY, `is damaged: its group order is not that of ${curve.name}`);
  }
  const next = (length: number): Uint8Array => header.subarray(at, (at += length));
  const counts = readCounts(next(12));
  const { variableCount, signalCount, rowCount } = counts;

  const layout = {
    ...counts,
    ...{ alpha: next(g1), beta1: next(g1), beta2: next(g2) },
    ...{ gamma: next(g2), delta1: next(g1), delta2: next(g2) },
    IC: section(3, (signalCount + 1) * g1),
    entries: section(4, 4 + uint32At(section(4), 0) * ENTRY_BYTES).subarray(4),
    A: section(5, variableCount * g1),
    B1: section(6, variableCount * g1),
    B2: section(7, variableCount * g2),
    C: section(8, (variableCount - signalCount - 1) * g1),
    H: section(9, rowCount * g1),
  };
  checkEntries(layout.entries, counts);
  return layout;
}
