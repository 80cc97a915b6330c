import type { PairingCurve } from '../derive/pairing-curve.ts';

/** The module that tells the API a curve's name and sizes. */
export function parametersModule({ declaration, fp, fr }: PairingCurve): string {
  return `import type { CurveParameters } from '../../engine/engine.ts';

export const parameters: CurveParameters<'${declaration.name}'> = {
  name: '${declaration.name}',
  securityBits: ${declaration.securityBits},
  modulus: 0x${fp.modulus.toString(16)}n,
  order: 0x${fr.modulus.toString(16)}n,
  fieldBytes: ${fp.bytes},
  scalarBytes: ${fr.bytes},
  fieldHashBytes: ${fp.hashBytes},
  scalarHashBytes: ${fr.hashBytes},
};
`;
}
