/**
 * Edwards25519, with RFC 8032's Ed25519 signatures. It has ECDH and ECIES too.
 * @module
 */
import { ED25519 } from '../../protocols/ecc/eddsa-suites.ts';
import { loadsEddsa } from '../../protocols/ecc/loaders.ts';
import { definition } from '../generated/ed25519.ts';

/** Loads the curve. Calls for the same engine give the same object. */
export const load = loadsEddsa(definition, ED25519);
