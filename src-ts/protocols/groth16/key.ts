/** Reads a verification key from snarkjs's JSON, and refuses a key for which proofs can be forged. */
import { requireArray, requireObject, wrongType } from '../../api/arguments.ts';
import { isBinary } from '../../api/bytes.ts';
import { type Fields, isAbsent } from '../../api/options.ts';
import type { G1Point, G2Point, PairingCurve } from '../../api/types.ts';
import { PairlightError } from '../../errors.ts';
import { checkLabels, readPoint } from './json.ts';

const ROLE = 'The verification key';

export interface VerificationKey {
  readonly alpha: G1Point;
  readonly beta: G2Point;
  readonly gamma: G2Point;
  readonly delta: G2Point;
  /** A point for the constant 1, and then one for each public signal. */
  readonly IC: readonly G1Point[];
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.trim()); // `trim` drops a byte order mark too.
  } catch {
    const message = text.trim().startsWith('{')
      ? `${ROLE} is not valid JSON: it is cut short or damaged.`
      : `${ROLE} is a string but not JSON: pass the file's content, not its name.`;
    throw new PairlightError('invalid-key', message);
  }
}

export function readKey(curve: PairingCurve, value: unknown): VerificationKey {
  const { G1, G2 } = curve;
  if (isBinary(value)) throw wrongType(ROLE, "JSON, parsed or read as 'utf8' text", value);
  const given = typeof value === 'string' ? parse(value) : value;
  const json = requireObject(given, ROLE, "in snarkjs's JSON");
  checkLabels(curve, json, ROLE);
  if (isAbsent(json.IC)) {
    throw new PairlightError(
      'invalid-key',
      `${ROLE} has no \`IC\`: pass the JSON that \`snarkjs zkey export verificationkey\` writes, ` +
        'parsed or as text.',
    );
  }
  const inputs = requireArray(json.IC, '`IC`');
  const signalCount = json.nPublic ?? inputs.length - 1;
  if (typeof signalCount !== 'number') throw wrongType('`nPublic`', 'a number', signalCount);
  if (inputs.length === 0 || signalCount !== inputs.length - 1) {
    const message = `${ROLE} has ${inputs.length} points in \`IC\`, but needs \`nPublic\` + 1.`;
    throw new PairlightError('invalid-key', message);
  }
  return {
    alpha: readPoint(G1, json.vk_alpha_1, '`vk_alpha_1`'),
    beta: readPoint(G2, json.vk_beta_2, '`vk_beta_2`'),
    gamma: readPoint(G2, json.vk_gamma_2, '`vk_gamma_2`'),
    delta: readPoint(G2, json.vk_delta_2, '`vk_delta_2`'),
    IC: inputs.map((point, i) => readPoint(G1, point, `\`IC\`[${i}]`)),
  };
}

/**
 * Refuses the keys that are evidently unsound. If two of β, γ and δ are equal up to sign, two of the
 * equation's pairings merge: with δ = γ, the proof (α, β, −X) passes for any signals. No check can tell whether someone kept the secrets of a setup that looks right.
 */
export function requireSoundKey(
  { alpha, beta, gamma, delta }: VerificationKey,
  { unsafeAllowForgeableKey }: Fields<'unsafeAllowForgeableKey'>,
): void {
  const isAllowed = unsafeAllowForgeableKey ?? false;
  if (typeof isAllowed !== 'boolean') {
    throw wrongType('`unsafeAllowForgeableKey`', 'a boolean', isAllowed);
  }
  if ([alpha, beta, gamma, delta].some((point) => point.isIdentity())) {
    const message = "The key's α, β, γ or δ is the identity, which no setup gives: it is damaged.";
    throw new PairlightError('invalid-key', message);
  }
  if (isAllowed) return;
  const areRelated = (P: G2Point, Q: G2Point): boolean => P.equals(Q) || P.equals(Q.neg());
  const forgeable = (fault: string, cure: string): PairlightError =>
    new PairlightError(
      'invalid-key',
      `The key's ${fault}, up to sign, so anyone can forge its proofs. ${cure}. In a test, you ` +
        'may pass { unsafeAllowForgeableKey: true }.',
    );
  if (areRelated(beta, gamma) || areRelated(beta, delta)) {
    const cure = "Its powers of tau had no contribution: start again from a ceremony's .ptau file";
    throw forgeable('β equals its γ or its δ', cure);
  }
  if (areRelated(delta, gamma)) {
    throw forgeable('δ equals its γ', 'It has had no contribution: run `snarkjs zkey contribute`');
  }
}
