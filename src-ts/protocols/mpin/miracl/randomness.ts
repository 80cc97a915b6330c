/** Where the profile's random scalars come from. The wire format leaves that to each side. */
import { createHashes, uint64 } from '../../shared/hashes.ts';
import type { Part } from '../../shared/parts.ts';
import { hedgedNonce, randomSecret } from '../../shared/randomness.ts';
import type { Curve, Scalar } from './curve.ts';

export interface Randomness {
  /** A master share, a device key, or the server's y or ω. */
  scalar(): Scalar;
  /** The client's x or ρ. `inputs` hold its secrets, and all that it yet knows of the challenge. */
  nonce(inputs: readonly Part[]): Scalar;
}

export function platformRandomness(curve: Curve): Randomness {
  const hashes = createHashes(curve, 'mpin-miracl');
  let count = 0;
  return {
    scalar: () => randomSecret(curve.Fr),
    // A three-pass x is fixed before y comes, so `inputs` can be the same in two logins. If the
    // generator repeats too, the count and the clock still keep the nonces apart, and ρ from x.
    nonce: (inputs) => hedgedNonce(hashes, [uint64(count++), uint64(Date.now()), ...inputs]),
  };
}
