import type { PairingCurve } from '../derive/pairing-curve.ts';

/** The module that gives a curve's entry point all that `createLoader` needs. */
export function definitionModule({ declaration, fp, fr }: PairingCurve): string {
  const { name, encoding, securityBits } = declaration;
  return `import { ${encoding} } from '../../api/encodings/${encoding}.ts';
import type { CurveDefinition } from '../../api/load.ts';
import { binary } from '../../engine/wasm/embedded/${name}.ts';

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
};
`;
}
