/** Turns each published form of a trusted setup into the same bytes. No point is decoded here. */
import { classOf, requireChoice, wrongType } from '../../../api/arguments.ts';
import { isBinary, readMessage } from '../../../api/bytes.ts';
import { digitsToBytes } from '../../../api/hex.ts';
import { requireAtMost } from '../../../api/limits.ts';
import { type Fields, isAbsent, requireFields } from '../../../api/options.ts';
import { PairlightError } from '../../../errors.ts';
import { BLOB_SCALARS, CELL_SCALARS, EXTENDED_SCALARS, POINT_BYTES } from '../sizes.ts';
import { prefixLength } from '../values.ts';

const ROLE = 'The trusted setup';

/** Four times the largest form, which is `fast-peerdas` as JSON. */
const MAX_FILE_BYTES = 2 ** 24;

export const PARTS = {
  g1_lagrange: { group: 'G1', count: BLOB_SCALARS },
  g2_monomial: { group: 'G2', count: CELL_SCALARS + 1 },
  g1_monomial: { group: 'G1', count: BLOB_SCALARS },
  fk20: { group: 'G1', count: EXTENDED_SCALARS },
} as const;

export type PartName = keyof typeof PARTS;

/** The points of each part that was given, end to end, in the curve's own encoding. */
export interface SetupBytes {
  readonly compressed: boolean;
  readonly parts: ReadonlyMap<PartName, Uint8Array>;
}

export const badSetup = (fault: string): PairlightError =>
  new PairlightError('invalid-setup', `${ROLE} ${fault}.`);

/** c-kzg's file: two counts, then the Lagrange points, the G2 points, and perhaps the monomial ones. */
function parseLines(text: string): Fields<PartName> {
  const [g1, g2] = [PARTS.g1_lagrange.count, PARTS.g2_monomial.count];
  const most = 2 * g1 + g2;
  const [g1Count, g2Count, ...lines] = text.split(/\s+/, 2 + most + 1);
  if (!/^\d+$/.test(g1Count)) {
    throw badSetup("is neither JSON nor c-kzg's text: pass the file's content, and check its URL");
  }
  if (g1Count !== String(g1) || g2Count !== String(g2)) {
    throw badSetup(`does not begin with Ethereum's counts of points, ${g1} and ${g2}`);
  }
  if (lines.length > most) throw badSetup(`is too long: it has more than ${most} points`);
  if (lines.length !== g1 + g2 && lines.length !== most) {
    throw badSetup(`is cut short: it has ${lines.length} points, not ${most}`);
  }
  return {
    g1_lagrange: lines.slice(0, g1),
    g2_monomial: lines.slice(g1, g1 + g2),
    g1_monomial: lines.length > g1 + g2 ? lines.slice(g1 + g2) : undefined,
  };
}

function parseFile(file: unknown): unknown {
  const content = typeof file === 'string' ? file : readMessage(file, ROLE);
  requireAtMost(content.length, MAX_FILE_BYTES, ROLE, 'bytes');
  const text = (typeof content === 'string' ? content : new TextDecoder().decode(content)).trim();
  if (!text.startsWith('{')) return parseLines(text);
  try {
    return JSON.parse(text);
  } catch {
    throw badSetup('is cut short or damaged: it begins as JSON, but is not valid JSON');
  }
}

const withoutPrefix = (hex: string): string => hex.slice(prefixLength(hex));

/** Turns `X Y`, or `X.c0,X.c1 Y.c0,Y.c1`, into an uncompressed point, which has c1 before c0. */
const joinCoordinates = (point: string): string =>
  point
    .split(' ', 3)
    .map((coordinate) => coordinate.split(',', 3).reverse().join(''))
    .join('');

/** The part's points as one run of digits, with `digits` of them for each point. */
function joinPoints(name: PartName, value: unknown, digits: number, compressed: boolean): string {
  const [{ count }, role] = [PARTS[name], `\`${name}\``];
  if (typeof value === 'string' && compressed) {
    const joined = withoutPrefix(value);
    if (joined.length === count * digits) return joined;
    throw badSetup(`has ${joined.length} hex digits in ${role}, not ${count * digits}`);
  }
  if (!Array.isArray(value)) throw wrongType(role, 'an array of points in hex', value);
  if (value.length !== count) throw badSetup(`has ${value.length} points in ${role}, not ${count}`);
  const points = Array.from(value as unknown[], (point, i) => {
    if (typeof point !== 'string') throw wrongType(`Item ${i} of ${role}`, 'a hex string', point);
    const hex = compressed ? withoutPrefix(point) : joinCoordinates(withoutPrefix(point));
    if (hex.length === digits) return hex;
    throw badSetup(`has ${hex.length} hex digits in point ${i} of ${role}, not ${digits}`);
  });
  return points.join('');
}

function readPart(name: PartName, value: unknown, compressed: boolean): Uint8Array {
  const digits = 2 * POINT_BYTES * (PARTS[name].group === 'G1' ? 1 : 2) * (compressed ? 1 : 2);
  const hex = joinPoints(name, value, digits, compressed);
  const bytes = digitsToBytes(hex, 0);
  if (bytes) return bytes;
  const position = Math.floor(hex.search(/[^\da-f]/i) / digits);
  throw badSetup(`has a character that is not a hex digit in point ${position} of \`${name}\``);
}

export function readSetupBytes(setup: unknown): SetupBytes {
  if (['Response', 'URL', 'Blob', 'File'].includes(classOf(setup))) {
    throw wrongType(ROLE, "the file's content, such as `await response.text()`", setup);
  }
  const names = Object.keys(PARTS) as PartName[];
  const given = typeof setup === 'string' || isBinary(setup) ? parseFile(setup) : setup;
  const fields = requireFields(given, ROLE, [...names, 'encoding'], {
    trustedSetup: "pass the module's `trustedSetup`, not the module",
    default: (_, { g1_lagrange }) => (g1_lagrange ? undefined : "pass the module's `default`"),
  });
  const compressed = isAbsent(fields.encoding);
  if (!compressed) requireChoice(fields.encoding, '`encoding`', ['fast_v1']);
  for (const name of ['g1_lagrange', 'g2_monomial'] as const) {
    if (isAbsent(fields[name])) throw badSetup(`has no \`${name}\``);
  }
  const present = names.filter((name) => !isAbsent(fields[name]));
  return {
    compressed,
    parts: new Map(present.map((name) => [name, readPart(name, fields[name], compressed)])),
  };
}
