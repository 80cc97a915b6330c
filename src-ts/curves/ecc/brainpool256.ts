/**
 * RFC 5639's brainpoolP256t1, which is AMCL's BRAINPOOL and not the commoner brainpoolP256r1. It
 * has ECDSA with SHA-256, ECDH and ECIES.
 * @module
 */
import { loadsWeierstrass } from '../../protocols/ecc/loaders.ts';
import { definition } from '../generated/brainpool256.ts';

/** Loads the curve. Calls for the same engine give the same object. */
export const load = loadsWeierstrass(definition, 'SHA-256');
