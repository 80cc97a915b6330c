/** One request for a pairing, and its answer. */
import { wrongType } from '../../api/arguments.ts';
import type { G1Point, G2Point, GTElement, PairingCurve } from '../../api/types.ts';
import { PairlightError } from '../../errors.ts';
import { valueField } from '../shared/key-fields.ts';
import { keyFormat } from '../shared/key-format.ts';
import { unlessMalformed } from '../shared/malformed.ts';
import type { Delegate } from './types.ts';

export interface Exchange<C extends string> {
  /** The delegate sees both points. */
  ask(p: G1Point<C>, q: G2Point<C>, delegate: Delegate): Promise<GTElement<C>>;
  answer(request: unknown): Uint8Array<ArrayBuffer>;
}

export function createExchange<C extends string>(curve: PairingCurve<C>): Exchange<C> {
  const { name, G1, G2, GT } = curve;
  const requests = keyFormat(name, 'pairing request', { p: valueField(G1), q: valueField(G2) });

  return {
    async ask(p, q, delegate) {
      if (typeof delegate !== 'function') throw wrongType('The delegate', 'a function', delegate);
      const request = requests.write({ p, q });
      let answer: Awaited<ReturnType<Delegate>>;
      try {
        answer = await delegate(request);
      } catch (cause) {
        throw new PairlightError('delegation-failed', 'The delegate threw: see `cause`.', {
          cause,
        });
      }
      // Outside GT, the powers that follow would leak their secret exponents modulo small primes.
      const value = unlessMalformed(() => GT.fromBytes(answer));
      if (value?.isOne() === (p.isIdentity() || q.isIdentity())) return value;
      throw new PairlightError(
        'delegation-failed',
        `The delegate's answer cannot be this pairing on ${name}: have it return, unchanged, ` +
          'what `answer` gives for the request.',
      );
    },
    answer(request) {
      const { p, q } = requests.read(request);
      return curve.pairing(p, q).toBytes();
    },
  };
}
