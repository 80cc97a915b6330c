import { ensure } from './declaration.ts';
import type { PairingCurve } from './derive/pairing-curve.ts';
import { Field } from './math/field.ts';
import { multiply } from './math/points.ts';

/** The module that gives a curve's entry point all that `createLoader` needs. */
export function definitionModule({ declaration, fp, fr, g2 }: PairingCurve): string {
  const { name, encoding, securityBits } = declaration;
  const F = new Field(fp.modulus, 2);
  const tripled = multiply(F, g2.generator, 3n);
  ensure(tripled !== undefined, 'G2 is too small');
  const knownAnswer = [...tripled.x, ...tripled.y]
    .map((coefficient) => coefficient.toString(16).padStart(2 * fp.bytes, '0'))
    .join('');
  return `import { ${encoding} } from '../../api/encodings/${encoding}.ts';
import type { CurveDefinition } from '../../api/load.ts';
import { binary } from '../../engine/wasm/embedded/${name}.simd.ts';

export const definition: CurveDefinition<'${name}'> = {
  parameters: {
    name: '${name}',
    securityBits: ${securityBits},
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
