import type { CurveDeclaration } from '../declaration.ts';
import { derivePairingCurve, type PairingCurve } from './pairing-curve.ts';
import { deriveSymmetricCurve, type SymmetricCurve } from './symmetric-curve.ts';

export type Curve = PairingCurve | SymmetricCurve;

export const isSymmetric = (curve: Curve): curve is SymmetricCurve =>
  curve.declaration.family === 'type-a';

export const deriveCurve = (declaration: CurveDeclaration): Curve =>
  declaration.family === 'type-a'
    ? deriveSymmetricCurve(declaration)
    : derivePairingCurve(declaration);
