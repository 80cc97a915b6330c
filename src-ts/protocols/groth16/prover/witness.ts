/** Reads a .wtns file. Its values are secret, so no message quotes one. */
import type { PairingCurve } from '../../../api/types.ts';
import type { ScalarVector, Vectors } from '../../../api/vectors/types.ts';
import { PairlightError } from '../../../errors.ts';
import { unlessMalformed } from '../../shared/malformed.ts';
import { badFile, type FileKind, hasPrime, indexSections, uint32At } from './sections.ts';

const WTNS: FileKind = { magic: 'wtns', version: 2, sections: ['header', 'values'] };

export const badWitness = (fault: string): PairlightError =>
  new PairlightError('invalid-witness', `The witness ${fault}.`);

export function readWitness(
  { name, Fr }: PairingCurve,
  { scalars }: Vectors,
  variableCount: number,
  file: unknown,
): ScalarVector {
  const section = indexSections(WTNS, file);
  const width = Fr.byteLength;
  if (!hasPrime(section(1), 0, width, Fr.order)) {
    throw badWitness(`is not over the scalars of ${name}: check circom's \`--prime\` option`);
  }
  const count = uint32At(section(1, 4 + width + 4), 4 + width);
  const bytes = section(2, count * width);
  if (count !== variableCount) {
    throw badWitness(
      `has ${count} values, but the key needs ${variableCount}: they are from different ` +
        'circuits, or from different builds of one circuit',
    );
  }
  const witness = unlessMalformed(() => scalars.fromBytes(bytes, { endian: 'little' }));
  if (!witness) throw badFile(WTNS, `is damaged: a value is not below the order of ${name}`);
  if (!witness.at(0).equals(1n)) throw badWitness('does not begin with the constant 1');
  return witness;
}
