import { ensure } from './declaration.ts';
import { type Curve, isSymmetric } from './derive/curve.ts';
import { Field } from './math/field.ts';
import { multiply } from './math/points.ts';

/** The module that gives a curve's entry point all that `createLoader` needs. */
export function definitionModule(curve: Curve): string {
  const { fp, fr } = curve;
  const { name, encoding, securityBits } = curve.declaration;
  const [{ generator, degree }, a] = isSymmetric(curve) ? [curve.g1, 1n] : [curve.g2, 0n];
  const tripled = multiply(new Field(fp.modulus, degree), generator, 3n, a);
  ensure(tripled !== undefined, 'G2 is too small');
  const knownAnswer = [tripled.x, tripled.y]
    .flatMap((coordinate) => coordinate.slice(0, degree))
    .map((coefficient) => coefficient.toString(16).padStart(2 * fp.bytes, '0'))
    .join('');
  return `import { ${encoding} } from '../../api/encodings/${encoding}.ts';
import type { CurveDefinition } from '../../api/load.ts';
import { binary } from '../../engine/wasm/embedded/${name}.simd.ts';

export const definition: CurveDefinition<'${name}'> = {
  parameters: {
    name: '${name}',
    securityBits: ${securityBits},
    embeddingDegree: ${isSymmetric(curve) ? 2 : 12},
    modulus: 0x${fp.modulus.toString(16)}n,
    order: 0x${fr.modulus.toString(16)}n,
    fieldBytes: ${fp.bytes},
    scalarBytes: ${fr.bytes},
    fieldHashBytes: ${fp.hashBytes},
    scalarHashBytes: ${fr.hashBytes},
  },
  encoding: ${encoding},
  binary,
  loadPlainBinary: async () => (await import('../../engine/wasm/embedded/${name}.ts')).binary,
  loadJsEngine: async () => (await import('../../engine/js/generated/${name}.ts')).createEngine(),
  knownAnswer: ${JSON.stringify(knownAnswer)},
};
`;
}
