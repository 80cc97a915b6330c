/** The arithmetic under the scheme, for tests that watch it or stand in for a part of it. */
import { createIntegerLoader } from '../../src-ts/api/integers/load.ts';
import { TUNING } from '../../src-ts/protocols/daa/powers.ts';
import { createDaa } from '../../src-ts/protocols/daa/scheme.ts';
import { key } from './fixture.ts';
import { toBytes } from './model/numbers.ts';

export const integers = await createIntegerLoader('daa', (loaded) => loaded)();

/** The scheme, with these in place of the arithmetic's own functions. */
export const daaWith = (replacements) =>
  createDaa({ integers: { ...integers, ...replacements }, tuning: TUNING }, () => undefined);

/** Searches that find the stored issuer's primes at once, for one set-up. */
export function storedSearches() {
  const found = (prime, length) => new Uint8Array(toBytes(prime, length));
  const safePrimes = [found(key.p, 128), found(key.q, 128)];
  const [rho, Gamma] = [found(key.rho, 26), found(key.Gamma, 204)];
  return {
    randomSafePrime: async () => safePrimes.shift(),
    randomPrime: async () => rho,
    randomPrimeIn: async () => Gamma,
  };
}
