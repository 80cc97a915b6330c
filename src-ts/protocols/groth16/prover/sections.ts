/**
 * The container that .zkey and .wtns files share: a four-letter magic, a version and a count, and
 * then sections, each with an id and a length. All of it is little-endian. Nothing here copies or
 * allocates by a length that the file states.
 */
import { wrongType } from '../../../api/arguments.ts';
import { bytesToBigInt, isBinary, readMessage } from '../../../api/bytes.ts';
import { PairlightError } from '../../../errors.ts';

const HEADER_BYTES = 12;
const SECTION_HEADER_BYTES = 12;

export interface FileKind {
  readonly magic: 'zkey' | 'wtns';
  readonly version: number;
  /** The name of each section that is needed, from id 1 up. */
  readonly sections: readonly string[];
}

/** What users pass by mistake, by the first bytes of the file. */
const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  [/^zkey/, 'a proving key, which goes to loadProver'],
  [/^wtns/, 'a witness, which goes to proveVartime'],
  [/^(ptau|r1cs)/, 'a .ptau or .r1cs file, from which `snarkjs groth16 setup` makes a key'],
  [/^.asm/, "the circuit's .wasm, which computes a witness"],
  [/^.\x8b/, 'compressed with gzip: decompress it first'],
  [/^version http/, 'a Git LFS pointer: run `git lfs pull`'],
  [/^(\xef\xbb\xbf)?\s*</, "a web page, perhaps a server's error page: check the URL"],
  [/^(\xef\xbb\xbf)?\s*[[{]/, 'JSON, not the binary form'],
];

export const badFile = ({ magic }: FileKind, fault: string): PairlightError =>
  new PairlightError('invalid-file', `The .${magic} file ${fault}.`);

/** The little-endian number in four bytes. The caller has checked that they exist. */
export const uint32At = (bytes: Uint8Array, at: number): number =>
  (bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24)) >>> 0;

/** Whether `bytes` has, at `at`, the four-byte `width` and then `prime` in that many bytes. */
export function hasPrime(bytes: Uint8Array, at: number, width: number, prime: bigint): boolean {
  if (bytes.length < at + 4 + width || uint32At(bytes, at) !== width) return false;
  return bytesToBigInt(bytes.slice(at + 4, at + 4 + width).reverse()) === prime;
}

function readHeader(kind: FileKind, value: unknown): Uint8Array {
  const role = `The .${kind.magic} file`;
  if (!isBinary(value)) throw wrongType(role, 'its bytes, as a Uint8Array or ArrayBuffer', value);
  const file = readMessage(value, role);
  if (file.length === 0) throw badFile(kind, 'is empty');
  const start = String.fromCharCode(...file.subarray(0, HEADER_BYTES));
  if (!kind.magic.startsWith(start.slice(0, 4))) {
    const lookalike = LOOKALIKES.find(([pattern]) => pattern.test(start));
    throw badFile(kind, lookalike ? `is ${lookalike[1]}` : `does not begin with "${kind.magic}"`);
  }
  if (file.length < HEADER_BYTES) throw badFile(kind, 'is cut short, within its header');
  if (uint32At(file, 4) === kind.version) return file;
  const message = `${role} is not of version ${kind.version}, the only one that pairlight reads.`;
  throw new PairlightError('unsupported-version', message);
}

/** Gives a section's body, as a view of the file. With `length`, it must be just that long. */
export type SectionReader = (id: number, length?: number) => Uint8Array;

/** Finds the sections, which may be in any order. They must fill the file exactly. */
export function indexSections(kind: FileKind, value: unknown): SectionReader {
  const file = readHeader(kind, value);
  const isNeeded = (id: number): boolean => id >= 1 && id <= kind.sections.length;
  const nameOf = (id: number): string =>
    isNeeded(id) ? `section ${id} (${kind.sections[id - 1]})` : 'a section';
  const bodies = new Map<number, Uint8Array>();

  let at = HEADER_BYTES;
  for (let left = uint32At(file, 8); left > 0; left--) {
    const start = at + SECTION_HEADER_BYTES;
    if (start > file.length) throw badFile(kind, 'is cut short: it lacks sections that it counts');
    const id = uint32At(file, at);
    at = start + uint32At(file, at + 4) + 2 ** 32 * uint32At(file, at + 8);
    if (at > file.length) throw badFile(kind, `is cut short: ${nameOf(id)} runs past its end`);
    if (bodies.has(id)) throw badFile(kind, `has ${nameOf(id)} twice`);
    if (isNeeded(id)) bodies.set(id, file.subarray(start, at));
  }
  if (at < file.length) throw badFile(kind, 'is too long: it has bytes after its last section');

  return (id, length) => {
    const body = bodies.get(id);
    if (!body) throw badFile(kind, `lacks ${nameOf(id)}`);
    if (length === undefined || body.length === length) return body;
    const fault = body.length < length ? 'short' : 'long';
    throw badFile(kind, `is damaged: ${nameOf(id)} is too ${fault} for the sizes that it states`);
  };
}
