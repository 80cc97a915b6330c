/** The public precomputation of a platform, which a host shares with a module in its own process. */
import { equalBytes } from '../../api/bytes.ts';
import { type Issuer, readIssuer } from './issuer.ts';
import { type Context, type FixedBase, splitBase } from './powers.ts';

export interface Bases {
  readonly issuer: Issuer;
  readonly S: FixedBase;
}

export type BasesOf = (parameters: Uint8Array) => Bases;

/** Remembers the last issuer's. Each proof raises S at least twice, so splitting it always pays. */
export function cacheBases(context: Context): BasesOf {
  let last: Bases | undefined;
  return (parameters) => {
    if (!last || !equalBytes(last.issuer.parameters, parameters)) {
      const issuer = readIssuer(context, parameters);
      last = { issuer, S: splitBase(context, issuer.S, issuer.n) };
    }
    return last;
  };
}
